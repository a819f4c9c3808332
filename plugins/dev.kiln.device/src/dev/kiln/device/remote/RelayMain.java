package dev.kiln.device.remote;

import dev.kiln.device.Device;
import dev.kiln.device.client.LocalMachine;
import dev.kiln.device.plan.FilePosition;
import dev.kiln.device.plan.Memory;
import dev.kiln.device.plan.Outcome;
import dev.kiln.device.plan.RunPlan;
import dev.kiln.device.plan.RunResult;
import dev.kiln.device.protocol.Folders;
import dev.kiln.device.protocol.Frames;
import dev.kiln.device.protocol.Message;
import dev.kiln.device.protocol.OutputMark;
import dev.kiln.device.protocol.Threads;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/**
 * What runs on a remote host. It holds ssh's standard streams and loads no driver: it passes each
 * request to ordinary workers, as a client on that machine would. When its input ends or falls
 * silent, it ends them and itself.
 */
public final class RelayMain {
  /** sshd may never notice that a link has dropped. */
  private static final Duration LONGEST_SILENCE = Link.HEARTBEAT.multipliedBy(12);

  private final LocalMachine machine = new LocalMachine(System.getenv());
  private final OutputStream answers = new FileOutputStream(FileDescriptor.out);
  private final BlockingQueue<Message> requests = new LinkedBlockingQueue<>();

  /** Inputs stay until others take their place, since the next run often has the same. */
  private final Path inputs;

  private final Path outputs;
  private volatile boolean cancelled;
  private volatile long heardNanos = System.nanoTime();

  private RelayMain(Path folder) {
    inputs = folder.resolve("in");
    outputs = folder.resolve("out");
  }

  /** The one argument is a private folder, which the script that started the relay removes. */
  public static void main(String[] args) {
    RelayMain relay = new RelayMain(Path.of(args[0]));
    Runtime.getRuntime().addShutdownHook(new Thread(relay.machine::close));
    Threads.start("requests", relay::listen);
    Threads.repeat(
        "silence",
        Link.HEARTBEAT,
        () -> {
          if (System.nanoTime() - relay.heardNanos > LONGEST_SILENCE.toNanos()) {
            exit("the link fell silent");
          }
          return true;
        });
    try {
      relay.answers.write(OutputMark.BEGIN.bytes());
      while (true) {
        Frames.write(relay.answers, relay.serve(relay.requests.take()));
      }
    } catch (IOException | InterruptedException | RuntimeException e) {
      exit(e.toString());
    }
  }

  private void listen() {
    // A slow link can take longer over one chunk than the silence may last, so every read counts.
    InputStream input =
        new FilterInputStream(System.in) {
          @Override
          public int read(byte[] into, int offset, int length) throws IOException {
            heardNanos = System.nanoTime();
            return super.read(into, offset, length);
          }
        };
    try {
      for (Message next = Frames.read(input);
          !(next instanceof Message.Ended);
          next = Frames.read(input)) {
        if (next instanceof Message.Chunk chunk) {
          store(chunk);
        } else if (next instanceof Message.Cancel) {
          cancelled = true;
        } else if (!(next instanceof Message.Heartbeat)) {
          cancelled = false;
          requests.add(next);
        }
      }
      exit("the link was closed");
    } catch (IOException e) {
      exit(e.toString());
    }
  }

  private void store(Message.Chunk chunk) throws IOException {
    FilePosition start = file(inputs, chunk.memory());
    if (chunk.position() == 0) {
      Files.createDirectories(inputs);
      Files.deleteIfExists(start.file());
    }
    Chunks.store(chunk, start);
  }

  private Message serve(Message request) throws IOException {
    if (request instanceof Message.Build build) {
      return new Message.Built(machine.build(build.device(), build.request(), () -> cancelled));
    } else if (request instanceof Message.Run run) {
      return new Message.Ran(run(run.device(), run.plan()));
    }
    return new Message.Listed(machine.list(((Message.ListDevices) request).withOclgrind()));
  }

  private RunResult run(Device device, RunPlan clients) throws IOException {
    Files.createDirectories(outputs);
    try {
      RunPlan plan =
          clients.withFiles(
              (index, at) -> file(inputs, index), (index, at) -> file(outputs, index));
      RunResult result = machine.run(device, plan, () -> cancelled);
      for (int i = 0;
          result.outcome() instanceof Outcome.Completed && i < plan.memories().size();
          i++) {
        Memory memory = plan.memories().get(i);
        if (memory.output() != null) {
          Chunks.send(
              i, memory.output(), memory.shape().bytes(), chunk -> Frames.write(answers, chunk));
        }
      }
      return result;
    } finally {
      Folders.delete(outputs);
    }
  }

  private static FilePosition file(Path folder, int memory) {
    return new FilePosition(folder.resolve(Integer.toString(memory)), 0);
  }

  @SuppressWarnings(
      "SystemExitOutsideMain") // The main thread may be waiting for an endless kernel.
  private static void exit(String reason) {
    System.err.println("Kiln's relay ended: " + reason);
    System.exit(1);
  }
}
