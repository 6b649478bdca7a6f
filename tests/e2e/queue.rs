//! The queue of all servers, and a server's open seats.

mod confirming;
mod live;
mod losses;
mod open_seats;
mod pairing;
mod privacy;
mod races;
mod safety;
mod seekers;
