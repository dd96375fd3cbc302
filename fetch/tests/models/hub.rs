//! A hub on loopback, with a second server as its CDN.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

use sha2::Digest;

pub const NAME: &str = "sentence-transformers/tiny";
pub const COMMIT: &str = "0123456789abcdef0123456789abcdef01234567";
pub const WEIGHTS: &str = "the weights of a tiny model";
const MODULES: &str = r#"[{"path": "", "type": "models.Transformer"}, {"path": "1_Pooling", "type": "models.Pooling"},
    {"path": "2_Dense", "type": "models.Dense"}, {"path": "3_Normalize", "type": "models.Normalize"}]"#;

#[derive(Clone, Default)]
pub struct Request {
    pub is_head: bool,
    pub path: String,
    pub has_token: bool,
    pub start: usize,
}

#[derive(Default)]
pub struct State {
    pub files: BTreeMap<&'static str, &'static str>,
    /// A mirror answers at once, where the hub redirects.
    pub is_mirror: bool,
    pub is_gated: bool,
    /// The next transfer of the weights ends halfway.
    pub breaks_once: bool,
    pub false_etag: Option<&'static str>,
    pub false_commit: Option<&'static str>,
    pub requests: Vec<Request>,
    cdn: String,
}

pub struct Hub {
    pub url: String,
    pub state: Arc<Mutex<State>>,
}

impl Hub {
    pub fn start(adjust: impl FnOnce(&mut State)) -> Self {
        let files = BTreeMap::from([
            ("config.json", "{}"),
            ("modules.json", MODULES),
            ("tokenizer.json", "a tokenizer"),
            ("vocab.txt", "a vocabulary"),
            ("1_Pooling/config.json", "mean"),
            ("2_Dense/config.json", "{}"),
            ("2_Dense/model.safetensors", "a matrix"),
            ("model.safetensors", WEIGHTS),
        ]);
        let mut state = State { files, ..State::default() };
        adjust(&mut state);
        let state = Arc::new(Mutex::new(state));
        let cdn = serve(state.clone());
        state.lock().unwrap().cdn = cdn;
        Self { url: serve(state.clone()), state }
    }

    pub fn take_requests(&self) -> Vec<Request> {
        std::mem::take(&mut self.state.lock().unwrap().requests)
    }
}

fn serve(state: Arc<Mutex<State>>) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let request = read_request(&stream);
            let mut state = state.lock().unwrap();
            let (head, body) = state.answer(&request);
            let body = if request.is_head { "" } else { body };
            state.requests.push(request);
            let response = format!("HTTP/1.1 {head}\r\nConnection: close\r\n\r\n{body}");
            stream.write_all(response.as_bytes()).unwrap();
        }
    });
    url
}

fn read_request(stream: &TcpStream) -> Request {
    let mut lines = BufReader::new(stream).lines().map(Result::unwrap).take_while(|line| !line.is_empty());
    let first = lines.next().unwrap();
    let path = first.split(' ').nth(1).unwrap().into();
    let mut request = Request { is_head: first.starts_with("HEAD"), path, ..Request::default() };
    for line in lines.map(|line| line.to_lowercase()) {
        request.has_token |= line == "authorization: bearer secret";
        if let Some(range) = line.strip_prefix("range: bytes=") {
            request.start = range.trim_end_matches('-').parse().unwrap();
        }
    }
    request
}

fn without_body(head: &str) -> (String, &'static str) {
    (format!("{head}\r\nContent-Length: 0"), "")
}

impl State {
    fn answer(&mut self, request: &Request) -> (String, &'static str) {
        if let Some(file) = request.path.strip_prefix("/cdn/") {
            return self.content(request, file, "ETag: \"of-the-cdn\"");
        }
        if self.is_gated && !request.has_token {
            return without_body("401 No\r\nX-Error-Code: GatedRepo");
        }
        if let Some(file) = request.path.strip_prefix("/small/") {
            return self.content(request, file, "ETag: \"of-the-proxy\"");
        }
        let root = if self.is_mirror { "/mirror" } else { "" };
        let Some(file) = request.path.strip_prefix(&format!("{root}/{NAME}/resolve/main/")) else {
            return without_body("401 No");
        };
        let Some(content) = self.files.get(file) else {
            return without_body("404 No\r\nX-Error-Code: EntryNotFound");
        };
        let size = content.len();
        let (location, etag) = if file.ends_with(".safetensors") {
            (format!("{}/cdn/{file}", self.cdn), hex::encode(sha2::Sha256::digest(content)))
        } else {
            (format!("/small/{file}"), hex::encode(sha1::Sha1::digest(format!("blob {size}\0{content}"))))
        };
        let etag = self.false_etag.unwrap_or(&etag);
        let commit = format!("X-Repo-Commit: {}", self.false_commit.unwrap_or(COMMIT));
        if self.is_mirror {
            return self.content(request, file, &format!("{commit}\r\nETag: W/\"{etag}\""));
        }
        let linked = format!("X-Linked-ETag: \"{etag}\"\r\nX-Linked-Size: {size}");
        without_body(&format!("307 Go\r\nLocation: {location}\r\n{commit}\r\n{linked}"))
    }

    fn content(&mut self, request: &Request, file: &str, headers: &str) -> (String, &'static str) {
        let size = self.files[file].len();
        let start = request.start;
        let mut body = &self.files[file][start..];
        let status = match start {
            0 => "200 OK".into(),
            _ => format!("206 Part\r\nContent-Range: bytes {start}-{}/{size}", size - 1),
        };
        let head = format!("{status}\r\n{headers}\r\nContent-Length: {}", body.len());
        if self.breaks_once && !request.is_head && file == "model.safetensors" {
            self.breaks_once = false;
            body = &body[..size / 2];
        }
        (head, body)
    }
}
