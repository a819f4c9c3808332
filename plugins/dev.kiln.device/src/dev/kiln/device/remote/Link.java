package dev.kiln.device.remote;

import dev.kiln.device.client.Peer;
import dev.kiln.device.client.Pool;
import dev.kiln.device.client.PrintedText;
import dev.kiln.device.protocol.Message;
import dev.kiln.device.protocol.OutputMark;
import dev.kiln.device.protocol.Threads;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One ssh connection with a relay at its far end. */
final class Link implements Pool.Member {
  static final Duration HEARTBEAT = Duration.ofSeconds(5);

  private final String host;
  private final Process ssh;
  private final Peer peer;
  private final PrintedText errors;
  private volatile boolean greeted;

  /** The keys of the programs that the relay has run. */
  final Set<String> programs = new HashSet<>();

  /** What the relay holds for each memory's index, so that a run need not send it again. */
  final Map<Integer, Upload> uploads = new HashMap<>();

  Link(String host, Map<String, String> environment) throws IOException {
    this.host = host;
    byte[] jar = RelayJar.bytes();
    ProcessBuilder command = SshCommand.of(host, jar.length, environment);
    try {
      ssh = command.start();
    } catch (IOException e) {
      throw new IOException("Remote devices need OpenSSH's ssh command: " + e.getMessage(), e);
    }
    errors = new PrintedText(ssh.getErrorStream());
    Peer started = new Peer(ssh, () -> handshake(jar));
    peer = started;
    Threads.repeat(
        "Kiln link heartbeat",
        HEARTBEAT,
        () -> {
          started.send(new Message.Heartbeat());
          return started.isAlive();
        });
  }

  Peer peer() {
    return peer;
  }

  boolean isGreeted() {
    return greeted;
  }

  /** For a link that has ended: why, in words for the user. */
  String failure() {
    boolean exited = peer.awaitExit(Duration.ofSeconds(2));
    List<String> lines = errors.take().strip().lines().toList();
    String said = String.join(" ", lines.subList(Math.max(0, lines.size() - 3), lines.size()));
    if (greeted) {
      return "The connection to " + host + " was lost" + (said.isEmpty() ? "." : ": " + said);
    } else if (said.contains("UnsupportedClassVersionError")
        || (exited && ssh.exitValue() == SshCommand.NO_JAVA_STATUS)) {
      return "Kiln needs Java 17 or later on "
          + host
          + ", as 'java' on the PATH or under JAVA_HOME.";
    }
    return "Cannot start Kiln's worker on "
        + host
        + ": "
        + (said.isEmpty() ? "it did not answer." : said.replaceFirst("\\.?$", "."))
        + " Check that 'ssh "
        + (host.contains(":") && !host.startsWith("ssh:") ? "ssh://" : "")
        + host
        + "' logs in without asking anything.";
  }

  @Override
  public boolean isAlive() {
    return peer.isAlive();
  }

  /** The relay sees its input end, and ends with its workers. */
  @Override
  public void close() {
    peer.kill();
  }

  /** Sends the jar, and skips whatever the login scripts print before the relay's greeting. */
  private InputStream handshake(byte[] jar) throws IOException {
    ssh.getOutputStream().write(jar);
    ssh.getOutputStream().flush();
    InputStream answers = ssh.getInputStream();
    byte[] greeting = OutputMark.BEGIN.bytes();
    for (int matched = 0; matched < greeting.length; ) {
      int next = answers.read();
      if (next < 0) {
        throw new EOFException();
      }
      matched = (byte) next == greeting[matched] ? matched + 1 : (byte) next == greeting[0] ? 1 : 0;
    }
    greeted = true;
    return answers;
  }
}
