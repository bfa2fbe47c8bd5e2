package org.verbena.cli;

import picocli.CommandLine.Command;

@Command(name = "compatibility")
final class EvaluateCompatibilityCommand {}
