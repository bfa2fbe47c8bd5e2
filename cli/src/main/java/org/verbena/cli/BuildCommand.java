package org.verbena.cli;

import picocli.CommandLine.Command;

@Command(name = "build")
final class BuildCommand {}
