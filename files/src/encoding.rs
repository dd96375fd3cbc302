//! Tells from a file's first bytes whether it is text, and in which encoding.

use std::path::Path;

use base::{Error, Fault, Result, Setting};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, Encoding, GBK, UTF_8, WINDOWS_1252};

/// The signatures of binary formats that users could have meant as input, with what to do about each.
const SIGNATURES: [(&[u8], &str); 4] = [
    (b"\xd0\xcf\x11\xe0", "it is an old or encrypted Office file, so save it as .xlsx, CSV or text"),
    (b"\x1f\x8b", "it is compressed, so unpack it, or pipe it to `-`"),
    (b"%PDF-", "it is a PDF, so save it as text"),
    (b"GIF8", "it is a picture, so leave it out"),
];
/// Text has at most one run of control characters in this many bytes. Compressed data has one in ten.
const BYTES_PER_CONTROL: usize = 40;
/// UTF-8 with at most one broken byte in this many is damaged, and not in another encoding.
const BYTES_PER_BROKEN: usize = 10;
/// Western text has at most one accent or curly quote in this many bytes.
const BYTES_PER_ACCENT: usize = 6;

/// The encoding that a byte-order mark gives, or else the `named` one, or else the one that fits.
pub fn choose(path: &Path, start: &[u8], named: Option<&str>) -> Result<&'static Encoding> {
    let unknown =
        |name| Error::content(path, format!("unknown encoding {name:?}: try utf-8, gb18030, big5 or utf-16le"));
    let named = named.map(|name| by_name(name).ok_or_else(|| unknown(name))).transpose()?;
    let stated = Encoding::for_bom(start).map(|(marked, _)| marked).or(named);
    if let Some((_, advice)) = SIGNATURES.iter().find(|(signature, _)| start.starts_with(signature)) {
        return Err(Error::content(path, format!("this is not a text file: {advice}")).because(Fault::NotText));
    }
    if stated.is_none_or(Encoding::is_ascii_compatible) && is_binary(start) {
        let error = Error::content(path, "this is not a text file").because(Fault::NotText);
        return Err(error.advising("leave it out, or if it is UTF-16 say so with", Setting::Encoding));
    }
    stated.map_or_else(|| detect(path, start), Ok)
}

/// Knows Python's names too, which the web's standard lacks.
fn by_name(name: &str) -> Option<&'static Encoding> {
    let label = name.to_lowercase().replace("-sig", "").replace("cp936", "gbk").replace("cp950", "big5");
    Encoding::for_label_no_replacement(label.as_bytes())
}

/// Exports may hold a stray control character, or be padded with NULs at their end.
fn is_binary(start: &[u8]) -> bool {
    let is_control = |byte: &u8| byte.is_ascii_control() && !b"\t\n\x0b\x0c\r\x1b".contains(byte);
    let unpadded = &start[..start.iter().rposition(|&byte| byte != 0).map_or(start.len(), |last| last + 1)];
    let runs = unpadded.split(|byte| !is_control(byte)).filter(|run| !run.is_empty()).count();
    let controls = unpadded.iter().filter(|byte| is_control(byte)).count();
    (runs > 1 && runs * BYTES_PER_CONTROL > unpadded.len()) || controls * 3 > unpadded.len()
}

/// Most lines decide, so that in a mixed file it is the odd line that gets refused.
fn detect(path: &Path, start: &[u8]) -> Result<&'static Encoding> {
    let beyond_ascii = start.iter().filter(|byte| !byte.is_ascii()).count();
    let broken: usize = start.utf8_chunks().map(|chunk| chunk.invalid().len()).sum();
    let lines = start.split_inclusive(|byte| b"\r\n".contains(byte)).filter(|line| !line.is_ascii());
    let (utf8, others): (Vec<&[u8]>, Vec<&[u8]>) = lines.partition(|line| str::from_utf8(line).is_ok());
    if broken * BYTES_PER_BROKEN <= beyond_ascii || utf8.len() > others.len() {
        return Ok(UTF_8);
    }
    let legacy = others.concat();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&legacy, false);
    let guess = detector.guess(None, Utf8Detection::Deny);
    if guess == WINDOWS_1252 && beyond_ascii * BYTES_PER_ACCENT < start.len() {
        return Ok(guess);
    }
    // The detector needs more than a few words. The ranges of each encoding's everyday characters do not.
    let fits_gbk = all_characters(&legacy, |pair| matches!(pair, [0xa1..=0xa3 | 0xb0..=0xf7, 0xa1..=0xfe]));
    let fits_big5 = all_characters(&legacy, |pair| matches!(pair, [0xa1..=0xc6, 0x40..=0x7e | 0xa1..=0xfe]));
    match (fits_gbk, fits_big5) {
        (true, true) => {
            let [gbk, big5] = [GBK, BIG5].map(|encoding| encoding.decode(others[0].trim_ascii()).0);
            let error = Error::content(path, format!("the text could be {gbk:.20} in gb18030 or {big5:.20} in big5"));
            Err(error.because(Fault::WrongEncoding).advising("name the encoding with", Setting::Encoding))
        }
        (true, false) => Ok(GBK),
        (false, true) => Ok(BIG5),
        _ if guess == BIG5 => Ok(BIG5),
        // A Chinese domain rules out Korean and Russian, which a few Chinese words can look like.
        _ => Ok(detector.guess(Some(b"cn"), Utf8Detection::Deny)),
    }
}

/// Whether every two-byte character passes the test.
fn all_characters(bytes: &[u8], test: impl Fn([u8; 2]) -> bool) -> bool {
    let mut bytes = bytes.iter().copied();
    while let Some(lead) = bytes.find(|byte| !byte.is_ascii()) {
        if !bytes.next().is_some_and(|trail| test([lead, trail])) {
            return false;
        }
    }
    true
}
