//! `fetch`, against a server on loopback that misbehaves to order.

mod choosing;
mod proxies;

use std::collections::{HashMap, VecDeque};
use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};

use serde_json::{Value, json};
use sha2::Digest;

use crate::support::{Desk, SAMPLE, bzip2};

const DUMP: &str = "zhwiki-20261101-pages-articles-multistream.xml.bz2";
const EXPORTS: &str = "/other/mediawiki_content_current/zhwiki";

#[derive(Clone, Copy, PartialEq)]
enum Fault {
    Drop,
    IgnoreRange,
    Status(u16),
    Corrupt,
}

#[derive(Default)]
struct Site {
    files: HashMap<String, Vec<u8>>,
    /// What happens to the next requests for dump files.
    faults: VecDeque<Fault>,
    /// The byte at which each of them asked to start.
    starts: Vec<usize>,
    /// The paths that start with this are answered with 403.
    forbidden: Option<&'static str>,
    /// The lines of the latest request.
    last_request: Vec<String>,
}

impl Site {
    fn job(&mut self, status: &str, date: &str, files: &[(&str, &[u8])]) -> Value {
        let entry = |&(name, content): &(&str, &[u8])| {
            let url = format!("/zhwiki/{date}/{name}");
            self.files.insert(url.clone(), content.into());
            (
                name.to_owned(),
                json!({"size": content.len(), "sha1": hex::encode(sha1::Sha1::digest(content)), "url": url}),
            )
        };
        json!({"status": status, "files": files.iter().map(entry).collect::<serde_json::Map<_, _>>()})
    }

    /// A complete dump of November, and an unfinished one of December.
    fn usual(faults: &[Fault]) -> Self {
        let mut site = Self { faults: faults.iter().copied().collect(), ..Self::default() };
        let dump = bzip2(&std::fs::read(SAMPLE).unwrap());
        let parts = [
            ("zhwiki-20261101-pages-articles-multistream1.xml-p1p9.bz2", &b"part"[..]),
            ("zhwiki-20261101-pages-articles-multistream-index.txt.bz2", b"index"),
        ];
        let jobs = json!({
            "articlesmultistreamdump": site.job("done", "20261101", &[parts[0], parts[1], (DUMP, &dump)]),
            "pagepropstable": site.job("done", "20261101", &[("zhwiki-20261101-page_props.sql.gz", b"CREATE TABLE `page_props` (\n);\n")]),
        });
        let unfinished = json!({"articlesmultistreamdump": {"status": "in-progress"}});
        site.files.insert("/zhwiki/20261101/dumpstatus.json".into(), json!({"jobs": jobs}).to_string().into());
        site.files.insert("/zhwiki/20261201/dumpstatus.json".into(), json!({"jobs": unfinished}).to_string().into());
        site.files.insert(
            "/zhwiki/".into(),
            br#"<a href="../">../</a> <a href="20261101/">x</a> <a href="20261201/">x</a>"#.into(),
        );
        site
    }

    /// Adds one of the newer exports, and lists it with an unfinished one of 2027.
    fn add_export(&mut self, date: &str, name: &str) {
        let sums = format!("{}  {name}\n", hex::encode(sha2::Sha256::digest(b"data")));
        let listing = format!(r#"<a href="{date}/">x</a> <a href="2027-01-01/">x</a>"#);
        self.files.insert(format!("{EXPORTS}/"), listing.into());
        self.files.insert(format!("{EXPORTS}/{date}/xml/bzip2/SHA256SUMS"), sums.into());
        self.files.insert(format!("{EXPORTS}/{date}/xml/bzip2/{name}"), b"data".into());
    }

    fn respond(&mut self, mut stream: TcpStream) {
        let lines = BufReader::new(&stream).lines().map(Result::unwrap);
        let request: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
        let answer = self.answer(&request);
        self.last_request = request;
        // The client may hang up on an answer that it does not need.
        let _ = stream.write_all(&answer);
    }

    fn answer(&mut self, request: &[String]) -> Vec<u8> {
        // A request to a proxy has the whole URL.
        let target: hyper::http::Uri = request[0].split(' ').nth(1).unwrap().parse().unwrap();
        let path = target.path();
        assert!(request.iter().any(|line| line.to_lowercase().starts_with("user-agent: wikirel/")));
        let asked = request
            .iter()
            .find_map(|line| line.to_lowercase().strip_prefix("range: bytes=")?.trim_end_matches('-').parse().ok());
        let fault =
            path.ends_with(".bz2").then(|| self.starts.push(asked.unwrap_or(0))).and_then(|()| self.faults.pop_front());
        let (start, mut body) =
            (asked.filter(|_| fault != Some(Fault::IgnoreRange)), self.files.get(path).cloned().unwrap_or_default());
        let status = match fault {
            Some(Fault::Status(status)) => status,
            _ if self.forbidden.is_some_and(|start| path.starts_with(start)) => 403,
            _ if body.is_empty() => 404,
            _ => start.map_or(200, |_| 206),
        };
        let (start, size) = (start.unwrap_or(0), body.len());
        let head = format!(
            "HTTP/1.1 {status} X\r\nConnection: close\r\nRetry-After: 0\r\nContent-Length: {}\r\nContent-Range: bytes {start}-{}/{size}\r\n\r\n",
            size - start,
            size.max(1) - 1
        );
        match fault {
            Some(Fault::Drop) => body.truncate(start + 1000),
            Some(Fault::Corrupt) => body[start] ^= 1,
            _ => {}
        }
        [head.as_bytes(), &body[start..]].concat()
    }

    /// Serves it, and returns the command that fetches from there.
    fn serve(self) -> (String, Arc<Mutex<Site>>) {
        let (listener, site) = (TcpListener::bind("127.0.0.1:0").unwrap(), Arc::new(Mutex::new(self)));
        let (command, shared) =
            (format!("fetch zhwiki --out dumps --mirror http://{}/", listener.local_addr().unwrap()), site.clone());
        std::thread::spawn(move || {
            for stream in listener.incoming().map(Result::unwrap) {
                shared.lock().unwrap().respond(stream);
            }
        });
        (command, site)
    }
}

#[test]
fn fetches_the_latest_complete_dump_once_and_it_indexes() {
    let (desk, (fetch, site)) = (Desk::new(), Site::usual(&[]).serve());
    let printed = desk.text(&fetch);
    assert_eq!(printed, format!("dumps/{DUMP}\ndumps/zhwiki-20261101-page_props.sql.gz\n"));
    assert_eq!(desk.text(&format!("{fetch} --date 2026-11-01 --no-sql")), format!("dumps/{DUMP}\n"));
    assert_eq!(site.lock().unwrap().starts, [0]);
    assert_eq!(desk.json(&format!("index {}", printed.trim().replace('\n', " ")))["articles"], 220);
    desk.fails(&format!("{fetch} --date 20261201"), "no complete dump of 20261201");
    desk.fails(&fetch.replace("zhwiki", "nowiki"), "no dumps are listed");
}

#[test]
fn resumes_after_dropped_connections_and_rate_limits_and_restarts_when_ranges_are_ignored() {
    let (fetch, site) = Site::usual(&[Fault::Drop, Fault::Status(429), Fault::Drop, Fault::IgnoreRange]).serve();
    Desk::new().text(&fetch);
    assert_eq!(site.lock().unwrap().starts, [0, 1000, 1000, 2000]);
}

#[test]
fn a_later_run_resumes_what_a_failed_one_left() {
    let (desk, (fetch, site)) =
        (Desk::new(), Site::usual(&[&[Fault::Drop][..], &[Fault::Status(429); 5]].concat()).serve());
    desk.fails(&fetch, "429");
    assert!(!desk.path("dumps").join(DUMP).exists());
    desk.text(&fetch);
    assert_eq!(site.lock().unwrap().starts.last(), Some(&1000));
}

#[test]
fn a_missing_file_or_a_wrong_checksum_is_an_error() {
    let desk = Desk::new();
    desk.fails(&Site::usual(&[Fault::Status(404)]).serve().0, "404");
    desk.fails(&Site::usual(&[Fault::Corrupt]).serve().0, "checksum");
    assert_eq!(std::fs::read_dir(desk.path("dumps")).unwrap().count(), 0);
}

#[test]
fn the_newer_exports_serve_when_the_older_job_is_gone() {
    let serve = |name: &str| {
        let mut site = Site::default();
        site.add_export("2026-11-01", name);
        site.serve().0
    };
    assert_eq!(Desk::new().text(&serve("zhwiki-p1p9.xml.bz2")), "dumps/zhwiki-p1p9.xml.bz2\n");
    Desk::new().fails(&serve("../escape.bz2"), "no plain file name");
}

#[test]
fn the_contact_goes_into_the_user_agent() {
    let (fetch, site) = Site::usual(&[]).serve();
    Desk::new().text(&format!("{fetch} --contact anna@example.org"));
    let request = site.lock().unwrap().last_request.clone();
    assert!(request.iter().any(|line| line.contains("wikirel/") && line.contains("(anna@example.org;")), "{request:?}");
    Desk::new().fails(&format!("{fetch} --contact a\r\nX:y"), "--contact");
}
