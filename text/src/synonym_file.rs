//! Reads and writes a user's file of synonyms, in the format of Solr and Elasticsearch.

/// A longer member is no word or phrase. The limit also bounds how much a text grows when its words are replaced.
const MAX_MEMBER_CHARS: usize = 100;
const BYTE_ORDER_MARK: char = '\u{feff}';

/// A word or phrase on a line of synonyms.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Synonym {
    /// As the file spells it, without escapes or the spaces around it.
    pub spelling: String,
    /// Whether it stands after `=>`.
    pub is_target: bool,
}

/// The members of each line that has any. The error names the first bad line, and says what is wrong with it.
pub fn parse_synonyms(file: &str) -> Result<Vec<Vec<Synonym>>, String> {
    let mut lines = vec![];
    for (line, number) in file.trim_start_matches(BYTE_ORDER_MARK).lines().zip(1_usize..) {
        // As in Solr, only a whole line is a comment, so that C# can be a member.
        if line.trim_start().starts_with('#') {
            continue;
        }
        let members = parse_line(line).map_err(|cause| format!("line {number}: {cause}"))?;
        if !members.is_empty() {
            lines.push(members);
        }
    }
    Ok(lines)
}

/// The line that makes `names` equal, if at least two of them fit on one.
pub fn synonyms_line(names: &[String]) -> Option<String> {
    let fitting = names.iter().filter(|name| name.chars().count() <= MAX_MEMBER_CHARS);
    let members: Vec<String> = fitting.map(|name| escaped(name)).collect();
    (members.len() > 1).then(|| members.join(", "))
}

fn escaped(name: &str) -> String {
    let mut escaped = String::with_capacity(name.len());
    for character in name.chars() {
        if matches!(character, '\\' | ',' | '，' | '、' | '=') || character == '#' && escaped.is_empty() {
            escaped.push('\\');
        }
        escaped.push(character);
    }
    escaped
}

fn parse_line(line: &str) -> Result<Vec<Synonym>, String> {
    let sides = split(line);
    let mut members = vec![];
    for (side, spellings) in sides.iter().enumerate() {
        let filled = spellings.iter().map(|spelling| spelling.trim()).filter(|spelling| !spelling.is_empty());
        members.extend(filled.map(|spelling| Synonym { spelling: spelling.into(), is_target: side > 0 }));
    }
    let targets = members.iter().filter(|member| member.is_target).count();
    match sides.as_slice() {
        [_, _, _, ..] => return Err("there is more than one =>".into()),
        [_, _] if targets == 0 || targets == members.len() => return Err("=> needs a word on each side".into()),
        _ => {}
    }
    if members.iter().any(|member| member.spelling.chars().count() > MAX_MEMBER_CHARS) {
        return Err(format!("a word has more than {MAX_MEMBER_CHARS} characters: part the words with commas"));
    }
    Ok(members)
}

/// Cuts a line at each `=>`, and each of those sides at its commas.
fn split(line: &str) -> Vec<Vec<String>> {
    let mut sides = vec![];
    let mut side = vec![];
    let mut spelling = String::new();
    let mut characters = line.chars().peekable();
    while let Some(character) = characters.next() {
        match character {
            '\\' => spelling.extend(characters.next()),
            ',' | '，' | '、' => side.push(std::mem::take(&mut spelling)),
            '=' if characters.peek() == Some(&'>') => {
                characters.next();
                side.push(std::mem::take(&mut spelling));
                sides.push(std::mem::take(&mut side));
            }
            _ => spelling.push(character),
        }
    }
    side.push(spelling);
    sides.push(side);
    sides
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn synonyms_are_parted_by_commas_and_arrows_unless_those_are_escaped() {
        let lines = parse_synonyms("\u{feff}# a, b\n\n甲，乙、 C# ,,\r\n1\\,000, a\\=>b => \\#k\\\\").unwrap();
        let spellings = |line: &Vec<Synonym>| line.iter().map(|member| member.spelling.clone()).collect::<Vec<_>>();
        assert_eq!(lines.iter().map(spellings).collect::<Vec<_>>(), [["甲", "乙", "C#"], ["1,000", "a=>b", "#k\\"]]);
        assert_eq!(lines[1].iter().map(|member| member.is_target).collect::<Vec<_>>(), [false, false, true]);
    }

    #[test]
    fn a_bad_line_of_synonyms_is_named() {
        for bad in ["a => b => c", "a =>", "=> b", "=>", &"长".repeat(MAX_MEMBER_CHARS + 1)] {
            assert!(parse_synonyms(&format!("a, b\n{bad}")).unwrap_err().starts_with("line 2: "), "{bad}");
        }
    }
}
