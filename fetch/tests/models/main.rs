//! Downloads of models from a hub on loopback. Each runs in a process of its own, since the environment steers it.

mod hub;

use std::net::TcpListener;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs};

use base::{Error, Progress};
use hub::{COMMIT, Hub, NAME, WEIGHTS};
use tempfile::TempDir;

const REPOSITORY: &str = "models--sentence-transformers--tiny";

#[test]
#[ignore = "the other tests run it as their child process"]
fn child() {
    let Ok(name) = env::var("MODEL") else { return };
    let check = |folder: &Path| match fs::read_to_string(folder.join("1_Pooling/config.json")).as_deref() {
        Ok("strange") => Err(Error::content(folder, "unsupported pooling")),
        _ => Ok(()),
    };
    match wikirel_fetch::model(&name, &Progress::default(), check) {
        Ok(folder) => eprint!("{}", folder.display()),
        Err(error) => eprint!("error: {error}"),
    }
}

struct User {
    home: TempDir,
    endpoint: String,
}

impl User {
    fn of(endpoint: &str) -> Self {
        Self { home: TempDir::new().unwrap(), endpoint: endpoint.into() }
    }

    fn get(&self, name: &str, variables: &[(&str, &str)]) -> Result<PathBuf, String> {
        let mut command = Command::new(env::current_exe().unwrap());
        command.args(["child", "--exact", "--ignored", "--nocapture"]);
        command.env_clear().env("HOME", self.home.path()).env("HF_ENDPOINT", &self.endpoint).env("MODEL", name);
        let output = command.envs(variables.iter().copied()).output().unwrap();
        let text = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.success(), "{text}");
        if text.starts_with("error: ") { Err(text) } else { Ok(text.into()) }
    }

    #[track_caller]
    fn fails(&self, name: &str, variables: &[(&str, &str)], phrases: &[&str]) {
        let message = self.get(name, variables).unwrap_err();
        assert!(phrases.iter().all(|phrase| message.contains(phrase)), "{message}");
    }

    fn repository(&self) -> PathBuf {
        self.home.path().join(".cache/huggingface/hub").join(REPOSITORY)
    }
}

fn read(path: PathBuf) -> String {
    fs::read_to_string(path).unwrap()
}

#[test]
fn a_model_is_cached_in_pythons_layout_and_then_needs_no_network() {
    let hub = Hub::start(|_| {});
    let user = User::of(&hub.url);
    let folder = user.get("tiny", &[]).unwrap();
    assert_eq!(folder, user.repository().join("snapshots").join(COMMIT));
    assert_eq!(read(user.repository().join("refs/main")), COMMIT);
    assert_eq!(read(folder.join("model.safetensors")), WEIGHTS);
    assert_eq!(read(folder.join("2_Dense/model.safetensors")), "a matrix");
    // This is what `git hash-object` gives for `{}`.
    let blob = Path::new("../../blobs/9e26dfeeb6e641a33dae4961196235bdb965b21b");
    assert_eq!(fs::read_link(folder.join("config.json")).unwrap(), blob);
    assert!(!folder.join("vocab.txt").exists());
    assert_eq!(hub.take_requests().last().unwrap().path, "/cdn/model.safetensors");

    assert_eq!(user.get(NAME, &[]).unwrap(), folder);
    assert!(hub.take_requests().is_empty());
}

#[test]
fn a_mirror_may_have_a_path_and_answer_at_once() {
    let hub = Hub::start(|state| {
        state.is_mirror = true;
        state.files.remove("tokenizer.json");
    });
    let user = User::of(&format!("{}/mirror/", hub.url));
    let folder = user.get(NAME, &[]).unwrap();
    assert_eq!(read(folder.join("model.safetensors")), WEIGHTS);
    assert_eq!(read(folder.join("vocab.txt")), "a vocabulary");
}

#[test]
fn the_most_specific_variable_chooses_the_cache() {
    let hub = Hub::start(|_| {});
    let user = User::of(&hub.url);
    let variables = [("HF_HUB_CACHE", "~/a"), ("HF_HOME", "~/b"), ("XDG_CACHE_HOME", "~/c")];
    for (first, cache) in ["a", "b/hub", "c/huggingface/hub"].into_iter().enumerate() {
        let folder = user.get(NAME, &variables[first..]).unwrap();
        assert!(folder.starts_with(user.home.path().join(cache).join(REPOSITORY)));
    }
}

#[test]
fn an_incomplete_snapshot_is_completed_unless_offline() {
    let hub = Hub::start(|_| {});
    let user = User::of(&hub.url);
    let folder = user.get(NAME, &[]).unwrap();
    for file in ["modules.json", "1_Pooling/config.json", "model.safetensors"] {
        fs::remove_file(folder.join(file).canonicalize().unwrap()).unwrap();
        user.get(NAME, &[]).unwrap();
        assert!(folder.join(file).exists());
    }
    hub.take_requests();
    let offline = [("HF_HUB_OFFLINE", "true")];
    user.get(NAME, &offline).unwrap();
    fs::remove_file(folder.join("model.safetensors")).unwrap();
    user.fails(NAME, &offline, &[NAME, "HF_HUB_OFFLINE"]);
    assert!(hub.take_requests().is_empty());
}

#[test]
fn the_token_opens_a_gated_model_and_stays_with_the_hub() {
    let hub = Hub::start(|state| state.is_gated = true);
    let user = User::of(&hub.url);
    user.fails(NAME, &[], &[NAME, "gated", "HF_TOKEN"]);
    hub.take_requests();
    user.get(NAME, &[("HF_TOKEN", "secret")]).unwrap();
    for request in hub.take_requests() {
        assert_eq!(request.has_token, !request.path.starts_with("/cdn/"), "{}", request.path);
    }
}

#[test]
fn a_broken_transfer_is_resumed() {
    let hub = Hub::start(|state| state.breaks_once = true);
    let user = User::of(&hub.url);
    assert_eq!(read(user.get(NAME, &[]).unwrap().join("model.safetensors")), WEIGHTS);
    assert_eq!(hub.take_requests().last().unwrap().start, WEIGHTS.len() / 2);
}

#[test]
fn a_wrong_checksum_is_refused() {
    let hub = Hub::start(|state| state.false_etag = Some(COMMIT));
    User::of(&hub.url).fails(NAME, &[], &[NAME, "checksum"]);
}

#[test]
fn an_unsupported_model_is_refused_before_its_weights() {
    let hub = Hub::start(|state| state.files.extend([("1_Pooling/config.json", "strange")]));
    User::of(&hub.url).fails(NAME, &[], &["unsupported pooling"]);
    assert!(!hub.take_requests().iter().any(|request| request.path.ends_with("main/model.safetensors")));
}

#[test]
fn an_unknown_model_and_missing_weights_are_named() {
    let hub = Hub::start(|state| state.files.retain(|file, _| *file != "model.safetensors"));
    let user = User::of(&hub.url);
    user.fails("some/other", &[], &["the model some/other", "does not know it"]);
    user.fails(NAME, &[], &[NAME, "has no model.safetensors"]);
    assert!(!user.repository().join("refs/main").exists());
}

#[test]
fn a_refused_connection_fails_soon_and_names_the_way_out() {
    let closed = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let closed = format!("http://{closed}");
    let start = Instant::now();
    User::of(&closed).fails(NAME, &[], &[NAME, "cannot be reached", "HF_ENDPOINT names a mirror"]);
    assert!(start.elapsed() < Duration::from_secs(8));

    let hub = Hub::start(|_| {});
    User::of(&hub.url).fails(NAME, &[("http_proxy", &closed)], &["$http_proxy"]);
}

#[test]
fn no_name_leads_out_of_the_cache() {
    let hub = Hub::start(|state| state.files.extend([("modules.json", r#"[{"path": "a/../../out"}]"#)]));
    let user = User::of(&hub.url);
    for name in ["", "..", "../a", "a/..", "/a", "a/b/c", "a--b", "a?b", "a\\b"] {
        user.fails(name, &[], &["is not a name"]);
    }
    assert!(hub.take_requests().is_empty());
    user.fails(NAME, &[], &["modules.json", "no plain folder"]);

    let hub = Hub::start(|state| state.false_etag = Some("../out"));
    User::of(&hub.url).fails(NAME, &[], &["as the ETag"]);
    let hub = Hub::start(|state| state.false_commit = Some("../out"));
    User::of(&hub.url).fails(NAME, &[], &["as the commit"]);
}
