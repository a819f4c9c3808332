package dev.kiln.device.worker;

import dev.kiln.device.BuildResult;
import dev.kiln.device.Device;
import dev.kiln.device.DeviceException;
import dev.kiln.device.client.WorkerFolders;
import dev.kiln.device.plan.Outcome;
import dev.kiln.device.plan.RunResult;
import dev.kiln.device.protocol.Folders;
import dev.kiln.device.protocol.Frames;
import dev.kiln.device.protocol.Message;
import dev.kiln.device.protocol.Threads;
import java.io.IOException;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/**
 * The worker process. It reads requests from standard input and answers on a socket in its private
 * folder, which is also its current folder; standard output and error are left to the driver. A
 * second thread does the reading, so the worker sees its client go away, and ends, even while a
 * driver hangs.
 */
public final class WorkerMain {

  private final Replies replies;
  private final Map<String, Session> sessions = new HashMap<>();

  private WorkerMain(Replies replies) {
    this.replies = replies;
  }

  /** The one argument is the worker's folder, which it deletes when it ends. */
  public static void main(String[] args) {
    Path folder = Path.of(args[0]);
    Runtime.getRuntime().addShutdownHook(new Thread(() -> Folders.delete(folder)));
    BlockingQueue<Message> requests = new LinkedBlockingQueue<>();
    Threads.start(
        "requests",
        () -> {
          for (Message next = Frames.read(System.in);
              !(next instanceof Message.Ended);
              next = Frames.read(System.in)) {
            requests.add(next);
          }
          end(folder);
        });
    try (FileChannel lock =
            FileChannel.open(
                Path.of(WorkerFolders.LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        SocketChannel socket =
            SocketChannel.open(UnixDomainSocketAddress.of(WorkerFolders.SOCKET))) {
      lock.lock();
      WorkerMain worker = new WorkerMain(new Replies(Channels.newOutputStream(socket)));
      while (true) {
        worker.serve(worker.nextOf(requests));
      }
    } catch (IOException | InterruptedException | RuntimeException | Error fault) {
      System.err.println(
          "Kiln's worker failed: " + fault + " at " + Arrays.toString(fault.getStackTrace()));
      Runtime.getRuntime().halt(1);
    }
  }

  private Message nextOf(BlockingQueue<Message> requests) throws InterruptedException {
    Message soon = requests.poll(SpareBuffers.LIFE.toMillis(), TimeUnit.MILLISECONDS);
    if (soon != null) {
      return soon;
    }
    sessions.values().forEach(session -> session.spares.release());
    return requests.take();
  }

  private void serve(Message request) throws IOException {
    replies.beginOutput();
    if (request instanceof Message.Build build) {
      build(build);
    } else if (request instanceof Message.Run run) {
      answer(new Message.Ran(run(run)));
    } else {
      answer(new Message.Listed(Platforms.list()));
    }
  }

  private void answer(Message answer) throws IOException {
    replies.endOutput();
    replies.send(answer);
  }

  private void build(Message.Build build) throws IOException {
    BuiltProgram program;
    try {
      program =
          new BuiltProgram(
              session(build.device()), build.request().program(), build.request().wantsBinary());
    } catch (DeviceException | IOException | ClException e) {
      answer(new Message.Built(new BuildResult.Unavailable(reason(e))));
      return;
    }
    // Releasing a large program takes milliseconds that the client need not wait.
    try (program) {
      answer(new Message.Built(program.result()));
    }
  }

  private RunResult run(Message.Run run) {
    try {
      Session session = session(run.device());
      BuiltProgram program = session.program(run.programKey(), run.plan().program());
      Outcome outcome = new Outcome.BuildFailed(program.result());
      if (program.result().succeeded()) {
        replies.beginOutput();
        outcome = new Execution(session, program, run.plan(), replies).run();
      }
      return new RunResult(outcome, "", "", program.result().lineShift());
    } catch (DeviceException | IOException | ClException e) {
      return RunResult.of(new Outcome.Unavailable(reason(e)));
    }
  }

  private static String reason(Exception failure) {
    return failure instanceof IOException
        ? "A file could not be read or written: " + failure
        : String.valueOf(failure.getMessage());
  }

  private Session session(Device device) throws DeviceException {
    Session session = sessions.get(device.id());
    if (session == null) {
      session = new Session(device);
      sessions.put(device.id(), session);
    }
    return session;
  }

  /**
   * Ends by a signal where it can: an ordinary exit runs the driver's clean-up, which waits for an
   * endless kernel.
   */
  private static void end(Path folder) {
    ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
    Folders.delete(folder);
    try {
      new ProcessBuilder("/bin/sh", "-c", "kill -KILL $PPID").start().waitFor();
    } catch (IOException | InterruptedException noShell) {
      Runtime.getRuntime().halt(1);
    }
    Runtime.getRuntime().halt(0);
  }
}
