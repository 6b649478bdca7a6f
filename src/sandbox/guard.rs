//! Keeps other web pages from driving the sandbox.

use axum::extract::{Request, State};
use axum::http::header::{
    CONTENT_SECURITY_POLICY, HOST, ORIGIN, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

const POLICY: &str = "default-src 'self'; base-uri 'none'; frame-ancestors 'none'";

/// Refuses a foreign `Host`, which is what DNS rebinding sends, and a foreign `Origin`.
pub async fn admit(State(port): State<u16>, request: Request, next: Next) -> Response {
    if !is_own(request.headers(), port) {
        let refusal = format!("The sandbox answers only as http://127.0.0.1:{port}\n");
        return (StatusCode::FORBIDDEN, refusal).into_response();
    }
    let headers = [
        (CONTENT_SECURITY_POLICY, POLICY),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (REFERRER_POLICY, "same-origin"),
    ];
    (headers, next.run(request).await).into_response()
}

fn is_own(headers: &HeaderMap, port: u16) -> bool {
    let Some(host) = headers.get(HOST).and_then(|host| host.to_str().ok()) else {
        return false;
    };
    let (name, named_port) = host.split_once(':').unwrap_or((host, "80"));
    let own_origin = format!("http://{host}");
    matches!(name, "127.0.0.1" | "localhost")
        && named_port.parse() == Ok(port)
        && headers.get_all(ORIGIN).iter().all(|it| *it == own_origin)
}
