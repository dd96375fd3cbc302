//! Importing the vector files that other tools write.

use crate::support::{Desk, bzip2, dump};

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("dump.xml", dump("en", &[("New York", "A city."), ("Paris", "A city.")]));
    desk
}

#[test]
fn binary_keys_may_hold_spaces() {
    let entries: [(&str, [f32; 2]); 6] = [
        ("new york", [0.6, 0.8]),
        ("paris", [0.8, 0.6]),
        ("rio del mar", [1.0, 0.0]),
        ("北京 大学", [0.0, 1.0]),
        ("apollo 11", [0.28, 0.96]),
        ("a b", [0.96, 0.28]),
    ];
    let desk = desk();
    // The original program ends each vector with a line break, and gensim does not.
    for ending in ["\n", ""] {
        let mut file = b"6 2\n".to_vec();
        for (key, vector) in entries {
            file.extend(format!("{key} ").bytes());
            file.extend(vector.map(f32::to_le_bytes).as_flattened());
            file.extend(ending.bytes());
        }
        desk.write("vectors.bin", file);
        desk.json("index dump.xml --vectors vectors.bin");
        for (key, [x, y]) in entries {
            let score = desk.score(&format!("word --method vectors paris {}", key.replace(' ', "~")));
            assert!((score - f64::from(0.8 * x + 0.6 * y)).abs() < 0.01, "{key}: {score}");
        }
    }
}

#[test]
fn wikipedia2vec_in_bzip2_gives_titles_their_vectors_and_words_win() {
    let desk = desk();
    desk.write("vectors.txt.bz2", bzip2(b"3 2\nENTITY/Paris 0 1\nENTITY/New_York 0.6 0.8\nparis 1 0\n"));
    desk.json("index dump.xml --vectors vectors.txt.bz2");
    assert!((desk.score("word --method vectors paris New~York") - 0.6).abs() < 0.01);
}

#[test]
fn a_fault_at_the_end_of_the_vectors_is_found_before_the_dump_is_read() {
    let desk = Desk::new();
    desk.write("dump.xml", "not a dump");
    desk.write("short.vec", "3 2\na 1 2\nb 3 4\n");
    desk.fails("index dump.xml --vectors short.vec", "announces 3");
}
