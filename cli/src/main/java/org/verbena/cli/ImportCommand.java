package org.verbena.cli;

import picocli.CommandLine.Command;

@Command(name = "import")
final class ImportCommand {}
