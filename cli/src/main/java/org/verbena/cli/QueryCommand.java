package org.verbena.cli;

import picocli.CommandLine.Command;

@Command(name = "query")
final class QueryCommand {}
