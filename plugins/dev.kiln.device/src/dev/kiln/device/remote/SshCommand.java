package dev.kiln.device.remote;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The command that starts a relay. The user's own ssh configuration decides keys, ports, jumps and
 * host-key checks.
 */
public final class SshCommand {
  /** Names an ssh configuration file to use in place of the user's own. */
  public static final String CONFIG_VARIABLE = "KILN_SSH_CONFIG";

  /** The same as a system property, which eclipse.ini can set. It goes before the variable. */
  public static final String CONFIG_PROPERTY = "kiln.ssh.config";

  static final int NO_JAVA_STATUS = 127;

  /**
   * Nothing that ssh could read as an option, or that a shell would act on where ssh expands %h or
   * %r.
   */
  private static final Pattern HOST =
      Pattern.compile(
          "(?:ssh://)?(?<user>\\w[\\w.@-]*@)?(?:(?<name>\\w[\\w.-]*)|\\[(?<ipv6>[\\p{XDigit}:.]+)])(?::(?<port>\\d{1,5}))?");

  /**
   * One line with no single quote, backslash or exclamation mark, so that every login shell passes
   * it on unchanged.
   */
  private static final String SCRIPT =
      String.join(
          "; ",
          "j=java",
          "if [ -x \"$JAVA_HOME/bin/java\" ]; then j=\"$JAVA_HOME/bin/java\"; fi",
          "command -v \"$j\" >/dev/null || exit " + NO_JAVA_STATUS,
          "d=$(mktemp -d \"${TMPDIR:-/tmp}/kiln-relay-XXXXXXXX\") || exit 1",
          "c() { rm -rf \"$d\"; }",
          "trap c EXIT",
          "head -c %d >\"$d/relay.jar\"",
          "LC_ALL=C.UTF-8 \"$j\" -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -cp \"$d/relay.jar\" %s \"$d\"");

  private SshCommand() {}

  /** What is wrong with a host's name, if anything. */
  public static Optional<String> problemWith(String host) {
    return HOST.matcher(host).matches()
        ? Optional.empty()
        : Optional.of(
            "'"
                + host
                + "' is not a host name. Write host, user@host or user@host:port, or a Host name from your ssh configuration.");
  }

  static ProcessBuilder of(String host, int jarBytes, Map<String, String> environment)
      throws IOException {
    Matcher parts = HOST.matcher(host);
    if (!parts.matches()) {
      throw new IOException(problemWith(host).orElseThrow());
    }
    List<String> command = new ArrayList<>(List.of("ssh", "-T", "-x"));
    String config = System.getProperty(CONFIG_PROPERTY, environment.get(CONFIG_VARIABLE));
    if (config != null) {
      command.addAll(List.of("-F", config));
    }
    // No prompts, no forwarded ports, and an end to a link that has gone silent.
    for (String option :
        List.of(
            "BatchMode=yes",
            "ClearAllForwardings=yes",
            "RemoteCommand=none",
            "ConnectTimeout=15",
            "ServerAliveInterval=10",
            "ServerAliveCountMax=3")) {
      command.addAll(List.of("-o", option));
    }
    if (parts.group("port") != null) {
      command.addAll(List.of("-p", parts.group("port")));
    }
    String destination =
        Objects.requireNonNullElse(parts.group("user"), "")
            + Objects.requireNonNullElse(parts.group("name"), parts.group("ipv6"));
    command.addAll(
        List.of(
            "--",
            destination,
            "sh -c '"
                + String.format(Locale.ROOT, SCRIPT, jarBytes, RelayMain.class.getName())
                + "'"));
    return new ProcessBuilder(command);
  }
}
