package org.verbena.fuseki;

import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * What the workbench may change.
 *
 * @param password what every write must bring; without one, writes are off
 * @param rebuilder without one, uploads and rebuilds are off
 */
public record WorkbenchSettings(
        @Nullable String password, @Nullable Rebuilder rebuilder) {
    /** The user name that goes with the password in HTTP Basic authentication. */
    public static final String USER = "verbena";

    public static final String PASSWORD_VARIABLE = "VERBENA_PASSWORD";

    public WorkbenchSettings {
        password = StringUtils.isBlank(password) ? null : password;
    }

    static WorkbenchSettings fromEnvironment() {
        return new WorkbenchSettings(System.getenv(PASSWORD_VARIABLE), null);
    }

    /** Keeps the password out of logs. */
    @Override
    public String toString() {
        return "WorkbenchSettings[writes " + (password == null ? "off" : "on") + "]";
    }
}
