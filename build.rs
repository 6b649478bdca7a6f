//! Makes Cargo notice new files in the folders that are embedded in the binary.

fn main() {
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=migrations");
}
