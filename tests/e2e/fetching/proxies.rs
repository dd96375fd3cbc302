//! `fetch` through proxies, which are the test's own site answering in their place.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::Output;
use std::thread;

use super::{DUMP, Site};
use crate::support::Desk;

/// A name that never resolves, so that only a proxy can reach it.
const HOST: &str = "mirror.invalid";
const SOCKS_VERSION: u8 = 5;
const NO_AUTHENTICATION: u8 = 0;
const CONNECT_BY_NAME: [u8; 4] = [SOCKS_VERSION, 1, 0, 3];
const CONNECTED: [u8; 10] = [SOCKS_VERSION, 0, 0, 1, 0, 0, 0, 0, 0, 0];

fn read_bytes(stream: &mut TcpStream, count: usize) -> Vec<u8> {
    let mut bytes = vec![0; count];
    stream.read_exact(&mut bytes).unwrap();
    bytes
}

fn read_counted(stream: &mut TcpStream) -> Vec<u8> {
    let count = read_bytes(stream, 1)[0];
    read_bytes(stream, count.into())
}

fn accept_socks(stream: &mut TcpStream) {
    assert_eq!(read_bytes(stream, 1), [SOCKS_VERSION]);
    assert!(read_counted(stream).contains(&NO_AUTHENTICATION));
    stream.write_all(&[SOCKS_VERSION, NO_AUTHENTICATION]).unwrap();
    assert_eq!(read_bytes(stream, CONNECT_BY_NAME.len()), CONNECT_BY_NAME);
    assert_eq!(read_counted(stream), HOST.as_bytes());
    assert_eq!(read_bytes(stream, size_of::<u16>()), 80u16.to_be_bytes());
    stream.write_all(&CONNECTED).unwrap();
}

/// Starts a proxy that greets each connection with `handshake`, and returns its address.
fn proxy(mut site: Site, handshake: fn(&mut TcpStream)) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    thread::spawn(move || {
        for mut stream in listener.incoming().map(Result::unwrap) {
            handshake(&mut stream);
            site.respond(stream);
        }
    });
    address
}

fn fetch(variables: &[(&str, String)]) -> Output {
    let desk = Desk::new();
    let mut command = desk.command(&format!("fetch zhwiki --no-sql --out dumps --mirror http://{HOST}"));
    command.env_clear().envs(variables.iter().cloned()).output().unwrap()
}

#[track_caller]
fn assert_fetched(output: Output) {
    let printed = String::from_utf8_lossy(&output.stdout);
    assert_eq!(printed, format!("dumps/{DUMP}\n"), "{}", String::from_utf8_lossy(&output.stderr));
}

#[test]
fn a_socks_proxy_resolves_the_name_and_carries_the_download() {
    let socks = proxy(Site::usual(&[]), accept_socks);
    assert_fetched(fetch(&[("all_proxy", format!("socks5h://{socks}"))]));
}

#[test]
fn the_proxy_of_the_scheme_beats_all_proxy() {
    let http = proxy(Site::usual(&[]), |_| {});
    let socks = proxy(Site::default(), accept_socks);
    assert_fetched(fetch(&[("http_proxy", format!("http://{http}")), ("all_proxy", format!("socks5h://{socks}"))]));
}

#[test]
fn an_error_names_the_proxy_without_its_credentials() {
    let http = proxy(Site { forbidden: Some("/"), ..Site::default() }, |_| {});
    let output = fetch(&[("http_proxy", format!("http://anna:secret@{http}"))]);
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(message.contains(&format!("the proxy http://{http} of $http_proxy")), "{message}");
    assert!(!message.contains("anna") && !message.contains("secret"), "{message}");
}
