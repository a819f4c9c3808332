package dev.kiln.device.client;

import dev.kiln.device.BuildResult;
import dev.kiln.device.protocol.Folders;
import dev.kiln.device.protocol.ProcessMemory;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.Channels;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The client's end of one worker process. */
final class Worker implements Pool.Member {

  private static final Pattern SIGNAL = Pattern.compile("#\\s+(SIG[A-Z]+|EXCEPTION_[A-Z_]+) ");
  private static final Map<Integer, String> SIGNAL_BY_STATUS =
      Map.of(
          132,
          "SIGILL",
          133,
          "SIGTRAP",
          134,
          "SIGABRT",
          135,
          "SIGBUS",
          136,
          "SIGFPE",
          137,
          "SIGKILL, perhaps for want of memory",
          139,
          "SIGSEGV");
  private static final int INTERRUPTED_STATUS = 130;

  final Kind kind;
  private final Path folder;
  private final Process process;
  private final Peer peer;
  private final PrintedText standardOutput;
  private final PrintedText standardError;

  /** What a worker has been used for. One that has only listed devices can go on to either. */
  Role role = Role.LISTING;

  /** The keys of the programs that it has run. */
  final Set<String> programs = new HashSet<>();

  /** Workers of one kind are interchangeable. */
  record Kind(String library, Map<String, String> environment) {}

  enum Role {
    LISTING,
    BUILDING,
    RUNNING
  }

  record Output(String printed, String errors) {

    /** Gives a failed build that has no log what the driver printed instead. */
    BuildResult completing(BuildResult result) {
      if (result instanceof BuildResult.Finished failed
          && !failed.succeeded()
          && failed.log().isBlank()) {
        return new BuildResult.Finished(
            failed.status(),
            errors.strip(),
            failed.lineShift(),
            failed.compileTime(),
            failed.peakMemoryBytes(),
            failed.kernels(),
            failed.binary());
      }
      return result;
    }
  }

  Worker(Kind kind) throws IOException {
    this.kind = kind;
    folder = WorkerFolders.create();
    ServerSocketChannel server = ServerSocketChannel.open(StandardProtocolFamily.UNIX);
    try {
      server
          .bind(UnixDomainSocketAddress.of(folder.resolve(WorkerFolders.SOCKET)))
          .configureBlocking(false);
      process = WorkerCommand.of(kind, folder).start();
    } catch (IOException | IllegalArgumentException e) {
      server.close();
      Folders.delete(folder);
      throw new IOException("Kiln's worker process could not be started: " + e.getMessage(), e);
    }
    standardOutput = new PrintedText(process.getInputStream());
    standardError = new PrintedText(process.getErrorStream());
    Process started = process;
    peer = new Peer(started, () -> accept(server, started));
  }

  private static InputStream accept(ServerSocketChannel server, Process process)
      throws IOException {
    try (server;
        Selector selector = Selector.open()) {
      server.register(selector, SelectionKey.OP_ACCEPT);
      while (process.isAlive()) {
        selector.select(100);
        SocketChannel socket = server.accept();
        if (socket != null) {
          return new BufferedInputStream(Channels.newInputStream(socket));
        }
      }
      throw new EOFException("The worker ended before it connected");
    }
  }

  Peer peer() {
    return peer;
  }

  Path folder() {
    return folder;
  }

  long residentBytes() {
    return ProcessMemory.resident(process.pid());
  }

  /** What the driver printed for the request that has just ended. Call it once after each. */
  Output takeOutput() {
    return new Output(
        withoutCrashNotice(standardOutput.take()), withoutCrashNotice(standardError.take()));
  }

  /**
   * For a worker whose answers have ended: how it died, or nothing if the user's Ctrl+C reached it.
   */
  Optional<String> causeOfDeath() {
    if (!peer.awaitExit(Duration.ofSeconds(2))) {
      return Optional.of("it stopped answering");
    }
    int status = process.exitValue();
    try (BufferedReader report =
        Files.newBufferedReader(
            folder.resolve(WorkerCommand.CRASH_REPORT), StandardCharsets.ISO_8859_1)) {
      Matcher signal = SIGNAL.matcher(report.lines().limit(10).collect(Collectors.joining("\n")));
      return Optional.of(signal.find() ? signal.group(1) : "a fatal error in its process");
    } catch (IOException noReport) {
      return status == INTERRUPTED_STATUS
          ? Optional.empty()
          : Optional.of(SIGNAL_BY_STATUS.getOrDefault(status, "exit status " + status));
    }
  }

  @Override
  public boolean isAlive() {
    return peer.isAlive();
  }

  @Override
  public void close() {
    peer.kill();
    // A live worker could still make files. The wait is bounded, as one stuck in a kernel driver
    // does not die.
    peer.awaitExit(Duration.ofSeconds(2));
    Folders.delete(folder);
  }

  /**
   * The JVM's notice names a report that is deleted with the folder, and asks for a bug report to
   * its makers.
   */
  private static String withoutCrashNotice(String text) {
    int notice = text.indexOf("# A fatal error has been detected by the Java Runtime");
    return notice < 0 ? text : text.substring(0, Math.max(0, text.lastIndexOf('#', notice - 1)));
  }
}
