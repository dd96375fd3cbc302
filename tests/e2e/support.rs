use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use serde_json::Value;
use tempfile::TempDir;

pub const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/sample/zhwiki-sample.xml");
/// An index and models of the first released format.
pub const FORMAT_1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-1");

/// The folder of a full index of the bundled sample.
pub static SAMPLE_INDEX: LazyLock<PathBuf> = LazyLock::new(|| {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("sample-index");
    wikirel::build(&[SAMPLE], &path, &Default::default()).unwrap();
    path
});

/// A dump of pages given by title and wikitext. Their ids count from 1.
pub fn dump(language: &str, pages: &[(&str, &str)]) -> String {
    let escape = |text: &str| text.replace('&', "&amp;").replace('<', "&lt;");
    let page = |(id, (title, text)): (usize, &(&str, &str))| {
        let ns = [("Category:", 14), ("Template:", 10)]
            .iter()
            .find(|(prefix, _)| title.starts_with(prefix))
            .map_or(0, |found| found.1);
        let revision = format!("<revision><id>{id}</id><text>{}</text></revision>", escape(text));
        format!("<page><title>{}</title><ns>{ns}</ns><id>{id}</id>{revision}</page>\n", escape(title))
    };
    format!("<mediawiki xml:lang=\"{language}\">\n{}</mediawiki>\n", (1..).zip(pages).map(page).collect::<String>())
}

/// A folder in which the command runs, with `index` in it as the index.
pub struct Desk {
    folder: TempDir,
    pub index: PathBuf,
}

pub struct Outcome {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Desk {
    pub fn new() -> Self {
        let folder = TempDir::new().unwrap();
        Self { index: folder.path().join("index"), folder }
    }

    pub fn with_sample() -> Self {
        Self::with_index(&SAMPLE_INDEX)
    }

    pub fn with_index(index: &Path) -> Self {
        Self { index: index.into(), ..Self::new() }
    }

    pub fn with_wiki(language: &str, pages: &[(&str, &str)]) -> Self {
        let desk = Self::new();
        desk.write("dump.xml", dump(language, pages));
        desk.json("index dump.xml");
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), content).unwrap();
    }

    /// Arguments are separated by spaces, and `~` stands for a space inside one.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_wikirel"));
        command.args(arguments.split(' ').map(|argument| argument.replace('~', " ")));
        command.current_dir(&self.folder).env("WIKIREL_INDEX", &self.index);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run_with(&self, arguments: &str, input: &[u8]) -> Outcome {
        let mut child = self.command(arguments).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let output = std::thread::scope(|threads| {
            threads.spawn(move || stdin.write_all(input));
            child.wait_with_output().unwrap()
        });
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Outcome { code: output.status.code(), out: text(&output.stdout), err: text(&output.stderr) }
    }

    pub fn run(&self, arguments: &str) -> Outcome {
        self.run_with(arguments, b"")
    }

    #[track_caller]
    pub fn text(&self, arguments: &str) -> String {
        let outcome = self.run(arguments);
        assert_eq!(outcome.code, Some(0), "{arguments}: {}", outcome.err);
        outcome.out
    }

    #[track_caller]
    pub fn lines(&self, arguments: &str) -> Vec<Value> {
        self.text(&format!("{arguments} --json")).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    pub fn json(&self, arguments: &str) -> Value {
        self.lines(arguments).remove(0)
    }

    #[track_caller]
    pub fn score(&self, arguments: &str) -> f64 {
        self.json(arguments)["score"].as_f64().unwrap_or_else(|| panic!("{arguments}: no score"))
    }

    /// Asserts that the command fails with exit code 1 and a message that holds `cause`.
    #[track_caller]
    pub fn fails(&self, arguments: &str, cause: &str) {
        let outcome = self.run(arguments);
        assert!(
            outcome.code == Some(1) && outcome.err.contains(cause),
            "{arguments}: {:?} {}",
            outcome.code,
            outcome.err
        );
    }
}

/// Copies the files of a folder over those of another, following links.
pub fn copy_folder(from: &Path, to: &Path) {
    std::fs::create_dir_all(to).unwrap();
    for entry in std::fs::read_dir(from).unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()));
        } else {
            std::fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}

/// One field of each object in a JSON list.
pub fn field<'a>(list: &'a Value, name: &str) -> Vec<&'a str> {
    list.as_array().unwrap().iter().map(|item| item[name].as_str().unwrap()).collect()
}

#[track_caller]
pub fn assert_near(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-9, "{found} is not {expected}");
}

pub fn bzip2(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = bzip2::write::BzEncoder::new(vec![], bzip2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(vec![], flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}
