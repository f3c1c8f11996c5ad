//! Checks a chain in Eureka notation from its text and the candidates alone.

/// A cell's index, and a digit.
type Node = (usize, u8);

/// `groups` are the 81 groups of candidates. An error names the first thing that does not hold.
pub(crate) fn check(text: &str, groups: &str) -> Result<(), String> {
    let board: Vec<Node> = (groups.split(' ').enumerate())
        .flat_map(|(cell, group)| group.bytes().map(move |digit| (cell, digit - b'0')))
        .collect();
    let (chain, results) = text.split_once(" => ").ok_or("no result")?;
    let (nodes, links) = parse(chain).ok_or("not Eureka notation")?;
    check_links(&nodes, &links, &board)?;

    // A remote pair holds just as well with its two digits exchanged.
    let sum = nodes[0].1 + nodes[1].1;
    let swap = |&(cell, digit): &Node| (cell, sum.wrapping_sub(digit));
    let twin: Vec<Node> = nodes.iter().map(swap).collect();
    let twin = check_links(&twin, &links, &board).map(|()| twin);

    for result in results.split(' ') {
        let node = |sign: &str| {
            let (cell, digit) = result.split_once(sign)?;
            Some((parse_cell(cell)?, digit.parse().ok()?))
        };
        let follows = match (node("<>"), node("=")) {
            (Some(lost), _) => {
                let mut chains = twin.iter().chain([&nodes]);
                board.contains(&lost) && chains.any(|nodes| rules_out(nodes, lost))
            }
            (_, Some(placed)) => {
                nodes.len() % 2 == 0 && [nodes[0], nodes[links.len()]] == [placed; 2]
            }
            _ => false,
        };
        if !follows {
            return Err(format!("{result} does not follow"));
        }
    }
    Ok(())
}

fn check_links(nodes: &[Node], links: &[char], board: &[Node]) -> Result<(), String> {
    if links.len() < 3 || !nodes.iter().all(|node| board.contains(node)) {
        return Err("too short, or a node is no candidate".into());
    }
    for (index, (pair, &link)) in nodes.windows(2).zip(links).enumerate() {
        let holds = match (index % 2, link) {
            (0, '=') => is_strong(pair[0], pair[1], board),
            (1, '-') => are_rivals(pair[0], pair[1]),
            _ => false,
        };
        if !holds {
            return Err(format!("link {} does not hold", index + 1));
        }
    }
    match links.len() % 2 == 1 || nodes.first() == nodes.last() {
        true => Ok(()),
        false => Err("it ends with a weak link, but is not closed".into()),
    }
}

/// One end of an open chain is true, and so is one side of each weak link of a closed one.
fn rules_out(nodes: &[Node], lost: Node) -> bool {
    let sees_both = |pair: &[Node]| pair.iter().all(|&node| are_rivals(node, lost));
    match nodes.len() % 2 {
        0 => sees_both(&[nodes[0], nodes[nodes.len() - 1]]),
        _ => nodes[1..].chunks(2).any(sees_both),
    }
}

/// The four sets of which each has exactly one true candidate: its cell, row, column and box.
fn houses((cell, digit): Node) -> [(usize, u8); 4] {
    let (row, column) = (cell / 9, cell % 9);
    let block = row / 3 * 3 + column / 3;
    [(cell, 0), (row, digit), (column, digit), (block, digit)]
}

fn are_rivals(one: Node, other: Node) -> bool {
    one != other && (0..4).any(|kind| houses(one)[kind] == houses(other)[kind])
}

fn is_strong(one: Node, other: Node, board: &[Node]) -> bool {
    (0..4).any(|kind| {
        let is_rival = |&&node: &&Node| node != one && houses(node)[kind] == houses(one)[kind];
        board.iter().filter(is_rival).eq([&other])
    })
}

fn parse(mut text: &str) -> Option<(Vec<Node>, Vec<char>)> {
    let (mut nodes, mut links) = (Vec::<Node>::new(), Vec::new());
    loop {
        let (inside, rest) = text.strip_prefix('(')?.split_once(')')?;
        let (cell, rest) = rest.split_at_checked(4)?;
        let cell = parse_cell(cell)?;
        // A link inside a cell belongs in the parentheses.
        nodes
            .last()
            .is_none_or(|last| last.0 != cell)
            .then_some(())?;
        for digit in inside.split(['=', '-']) {
            nodes.push((cell, digit.parse().ok()?));
        }
        links.extend(inside.chars().filter(|sign| !sign.is_ascii_digit()));
        let Some((link, rest)) = rest.split_at_checked(1) else {
            return Some((nodes, links));
        };
        links.extend(link.chars());
        text = rest;
    }
}

fn parse_cell(text: &str) -> Option<usize> {
    match *text.as_bytes() {
        [b'r', row @ b'1'..=b'9', b'c', column @ b'1'..=b'9'] => {
            Some(usize::from((row - b'1') * 9 + (column - b'1')))
        }
        _ => None,
    }
}
