package org.verbena.cli;

import picocli.CommandLine.Command;

@Command(
        name = "evaluate",
        description =
                "Score the lexicon, the compatibility models or lex:interpret against gold data, or refit them to it.",
        subcommands = {
            EvaluatePhrasesCommand.class,
            EvaluateLexiconCommand.class,
            EvaluateRankerCommand.class,
            EvaluateCompatibilityCommand.class,
            EvaluateInterpretationCommand.class
        })
final class EvaluateCommand {}
