package org.verbena.cli;

import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The {@code verbena} command. */
@Command(
        name = "verbena",
        description = "Gives a triple store words: learns how its properties are said, and answers in SPARQL.",
        mixinStandardHelpOptions = true,
        versionProvider = Verbena.Version.class,
        scope = ScopeType.INHERIT,
        subcommands = {
            DemoCommand.class,
            BuildCommand.class,
            ServeCommand.class,
            QueryCommand.class,
            ExportCommand.class,
            ImportCommand.class,
            DescribeCommand.class,
            GenerateCommand.class,
            EvaluateCommand.class,
            BackupCommand.class,
            RestoreCommand.class
        })
public final class Verbena {
    /** Java's own limit of 64,000 is passed by large ontologies that abbreviate their IRIs with entities. */
    private static final String XML_ENTITY_USES = "3000000";

    private Verbena() {}

    public static void main(String[] arguments) {
        System.getProperties().putIfAbsent("jdk.xml.entityExpansionLimit", XML_ENTITY_USES);
        System.exit(execute(arguments));
    }

    /** Runs a command, and returns its exit status: 0, 1 for a fault, or 2 for wrong arguments. */
    public static int execute(String... arguments) {
        CommandLine command = new CommandLine(new Verbena())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((fault, given) -> explain(fault))
                .setExecutionExceptionHandler((fault, line, parsed) -> Faults.report(fault));
        try {
            int status = command.execute(arguments);
            return status == 0 && System.out.checkError() ? Faults.reportLostOutput() : status;
        } catch (VirtualMachineError fault) {
            return Faults.report(fault);
        }
    }

    private static int explain(ParameterException fault) {
        CommandLine command = fault.getCommandLine();
        if (command.getParent() == null && !(fault instanceof UnmatchedArgumentException)) {
            command.usage(System.err);
        } else {
            System.err.println("verbena: " + fault.getMessage());
            UnmatchedArgumentException.printSuggestions(fault, System.err);
            System.err.println("See '" + command.getCommandSpec().qualifiedName() + " --help'.");
        }
        return CommandLine.ExitCode.USAGE;
    }

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            String version = Verbena.class.getPackage().getImplementationVersion();
            return new String[] {"Verbena " + Objects.requireNonNullElse(version, "(not packaged)")};
        }
    }
}
