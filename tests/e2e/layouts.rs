//! Every layout of a dump gives the same index, and a broken one gives none.

mod sets;

use crate::support::{Desk, SAMPLE, bzip2, gzip};

fn contents(desk: &Desk) -> String {
    let pairs = concat!("word --json --pairs ", env!("CARGO_MANIFEST_DIR"), "/sample/pairs.tsv");
    ["export categories --out -", "export links --out -", "export redirects --out -", pairs]
        .map(|command| desk.text(command))
        .concat()
}

#[test]
fn every_layout_gives_the_same_index() {
    let (desk, xml, expected) = (Desk::new(), std::fs::read_to_string(SAMPLE).unwrap(), contents(&Desk::with_sample()));
    let (header, middle) = (&xml[..xml.find("<page>").unwrap()], xml.match_indices("<page>").nth(100).unwrap().0);
    let parts = [format!("{}</mediawiki>", &xml[..middle]), format!("{header}{}", &xml[middle..])];
    let by_page = xml.split_inclusive("</page>").flat_map(|page| bzip2(page.as_bytes()));
    let old_revision = "<revision><id>0</id><text>[[旧]]</text></revision>";
    let without_namespaces: String = xml
        .split("<ns>")
        .enumerate()
        .map(|(at, part)| if at == 0 { part } else { part.split_once("</ns>").unwrap().1 })
        .collect();

    desk.write("multistream", by_page.chain(bzip2(b"")).collect::<Vec<u8>>());
    desk.write("single", bzip2(xml.as_bytes()));
    desk.write("cut-anywhere", xml.as_bytes().chunks(7001).flat_map(bzip2).collect::<Vec<u8>>());
    desk.write("gzip", xml.as_bytes().chunks(50_001).flat_map(gzip).collect::<Vec<u8>>());
    desk.write("p1", bzip2(parts[0].as_bytes()));
    desk.write("p2", &parts[1]);
    desk.write("joined", parts.concat());
    desk.write(
        "revisions",
        xml.replace("<revision>", &format!("{old_revision}<revision>"))
            .replace("</page>", &format!("{old_revision}</page>")),
    );
    desk.write("old-schema", without_namespaces);
    desk.write("windows", format!("\u{feff}{}", xml.replace('\n', "\r\n")));
    for files in [
        "multistream",
        "single --threads 1",
        "cut-anywhere --threads 5",
        "gzip",
        "p2 p1",
        "p1 p2 p1",
        "joined",
        "revisions",
        "old-schema",
        "windows",
    ] {
        desk.json(&format!("index {files}"));
        assert!(contents(&desk) == expected, "{files}");
    }
    assert_eq!(desk.run_with("index - --out piped", &bzip2(xml.as_bytes())).code, Some(0));
    assert_eq!(desk.text("export links --out - --index piped"), desk.text("export links --out -"));
}

#[test]
fn a_single_stream_is_read_across_its_windows() {
    // Letters that hardly compress, so that the file is larger than one window of the reader.
    let mut state = 1u64;
    let mut letter = || {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        char::from(b'a' + (state >> 33) as u8 % 26)
    };
    let pages: Vec<(String, String)> =
        (0..180).map(|id| (format!("页{id}"), (0..100_000).map(|_| letter()).collect())).collect();
    let desk = Desk::new();
    desk.write(
        "large",
        bzip2(
            crate::support::dump("zh", &pages.iter().map(|(title, text)| (&**title, &**text)).collect::<Vec<_>>())
                .as_bytes(),
        ),
    );
    assert!(
        desk.lines("extract large")
            .iter()
            .map(|page| page["text"].as_str().unwrap())
            .eq(pages.iter().map(|page| &*page.1))
    );
}

#[test]
fn bad_input_is_named_and_leaves_the_old_index() {
    let desk = crate::formulas::tiny();
    let xml = std::fs::read(SAMPLE).unwrap();
    let (packed, streams) = (bzip2(&xml), xml.chunks(40_000).map(bzip2).collect::<Vec<_>>());
    let mut corrupt = packed.clone();
    corrupt[packed.len() / 2] ^= 0x10;
    let mut headless = streams.clone();
    headless[1][5] ^= 1;
    for (content, cause) in [
        (&xml[..xml.len() - 20], "truncated"),
        (&packed[..packed.len() / 2], "truncated"),
        (&packed[..packed.len() - 3], "truncated"),
        (&streams[..2].concat(), "truncated"),
        (&gzip(&xml)[..9000], "truncated"),
        (&corrupt, "corrupt"),
        (&headless.concat(), "corrupt"),
        (b"<html>Not Found</html>", "not a Wikipedia dump"),
        (b"", "empty"),
        (b"<mediawiki></mediawiki>", "no articles"),
        (b"<mediawiki><page><title>a</page></mediawiki>", "malformed"),
        (b"<mediawiki><page><title>\xff</title></page></mediawiki>", "UTF-8"),
        (b"<mediawiki xml:lang='de'></mediawiki>", "Chinese and English"),
    ] {
        desk.write("bad", content);
        desk.fails("index bad", cause);
    }
    desk.fails("index absent.xml", "absent.xml: No such file");
    assert_eq!(desk.json("info")["articles"], 9);
    desk.text("verify");
}

#[test]
fn any_flipped_bit_of_a_bzip2_block_is_an_error_or_changes_nothing() {
    let desk = crate::support::Desk::new();
    let whole = crate::support::bzip2(crate::support::dump("zh", &[("青蛙", "吃[[昆虫]]")]).as_bytes());
    let extract = |bytes: &[u8]| {
        desk.write("dump.bz2", bytes);
        let mut pages = vec![];
        wikirel::extract(&[desk.path("dump.bz2")], &mut pages, &Default::default()).ok().map(|_| pages)
    };
    let expected = extract(&whole).unwrap();
    for bit in (0..8 * whole.len()).step_by(5) {
        let mut damaged = whole.clone();
        damaged[bit / 8] ^= 1 << (bit % 8);
        assert!(extract(&damaged).is_none_or(|pages| pages == expected), "bit {bit}");
    }
}
