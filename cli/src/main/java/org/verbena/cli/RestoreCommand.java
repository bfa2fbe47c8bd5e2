package org.verbena.cli;

import picocli.CommandLine.Command;

@Command(name = "restore")
final class RestoreCommand {}
