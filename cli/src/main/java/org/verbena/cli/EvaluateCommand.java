package org.verbena.cli;

import picocli.CommandLine.Command;

@Command(
        name = "evaluate",
        description = "Score the lexicon or the compatibility models against gold data, or refit them to it.",
        subcommands = {
            EvaluatePhrasesCommand.class,
            EvaluateLexiconCommand.class,
            EvaluateRankerCommand.class,
            EvaluateCompatibilityCommand.class
        })
final class EvaluateCommand {}
