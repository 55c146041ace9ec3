//! The release and this tree, each in a process of its own, playing the same scripts in turn.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use crate::Options;
use crate::player::BIOMES;

/// One build's figures for a script: the time of each frame, or bytes.
pub(super) struct Figures(pub(super) Vec<f64>);

impl Figures {
    pub(super) fn mean(&self) -> f64 {
        self.0.iter().sum::<f64>() / self.0.len() as f64
    }

    pub(super) fn median(&self) -> f64 {
        let mut sorted = self.0.clone();
        sorted.sort_by(f64::total_cmp);
        sorted[sorted.len() / 2]
    }

    pub(super) fn worst(&self) -> f64 {
        self.0.iter().copied().fold(f64::NAN, f64::max)
    }
}

pub(super) struct Duel {
    players: [Player; 2],
    is_quick: bool,
}

impl Duel {
    pub(super) fn new(options: &Options) -> Self {
        let mut build = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/release/build"));
        let built = build.stderr(Stdio::inherit()).output().expect("bash runs");
        assert!(built.status.success(), "the release did not build");
        let release = String::from_utf8_lossy(&built.stdout);
        let ours = std::env::current_exe().expect("the benchmark is a file");
        Self {
            players: [
                Player::start(&mut Command::new(release.trim_end())),
                Player::start(Command::new(ours).arg(crate::PLAY)),
            ],
            is_quick: options.is_quick,
        }
    }

    /// The release's figures and ours. Each frame counts at its least over several rounds, which
    /// keeps the hitches that the work causes, and drops those that the machine does. For a biome that the
    /// release lacks, its figures are NaN.
    pub(super) fn play(&mut self, script: &str, biome: &str, frames: u32) -> [Figures; 2] {
        let (rounds, frames) = match self.is_quick {
            true => (2, frames / 6),
            false => (5, frames),
        };
        let rounds = if script == "heap" { 1 } else { rounds };
        let request = format!("{script} {biome} {frames}\n");
        let mut play = || {
            if !BIOMES.contains(&biome) {
                let (_, ours) = self.players[1].ask(&request);
                return [vec![f64::NAN; ours.len()], ours];
            }
            let [release, ours] = self.players.each_mut().map(|player| player.ask(&request));
            // The release turned each layer by itself, which gives other pixels along edges.
            let is_alike = script == "turn" || release.0 == ours.0;
            assert!(is_alike, "the pictures differ after: {request}");
            [release.1, ours.1]
        };
        let mut least = play();
        for _ in 1..rounds {
            for (least, figures) in least.iter_mut().zip(play()) {
                for (least, figure) in least.iter_mut().zip(figures) {
                    *least = least.min(figure);
                }
            }
        }
        least.map(Figures)
    }
}

struct Player {
    process: Child,
    answers: BufReader<ChildStdout>,
}

impl Player {
    fn start(command: &mut Command) -> Self {
        let command = command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = command.spawn().expect("the player was built");
        let answers = BufReader::new(process.stdout.take().expect("piped"));
        Self { process, answers }
    }

    /// The last frame's checksum, and the figures.
    fn ask(&mut self, request: &str) -> (f64, Vec<f64>) {
        let (requests, mut answer) = (self.process.stdin.as_mut().expect("piped"), String::new());
        (requests.write_all(request.as_bytes()))
            .and_then(|()| self.answers.read_line(&mut answer))
            .expect("the player runs");
        let mut numbers = (answer.split_whitespace()).map(|word| word.parse().expect("a number"));
        let checksum = numbers.next().expect("the player answers");
        (checksum, numbers.collect())
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        // Waiting closes its input, which ends it.
        _ = self.process.wait();
    }
}
