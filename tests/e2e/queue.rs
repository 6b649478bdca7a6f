//! The queue of all servers, and a server's open seats.

mod confirming;
mod open_seats;
mod pairing;
mod safety;
mod seekers;
