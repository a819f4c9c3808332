package dev.kiln.device.worker;

import dev.kiln.device.protocol.Frames;
import dev.kiln.device.protocol.Message;
import dev.kiln.device.protocol.OutputMark;
import dev.kiln.device.protocol.Progress;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.List;

/** The worker's ways of speaking to its client. */
final class Replies {
  private final OutputStream socket;
  private final Progress.Reporter progress = new Progress.Reporter();
  private boolean outputBegun;

  Replies(OutputStream socket) throws IOException {
    this.socket = socket;
  }

  void send(Message message) throws IOException {
    Frames.write(socket, message);
  }

  /** Names the launch that is about to be made, or none if transfers are. */
  void announce(int launch) {
    progress.report(launch);
  }

  /** The client forgets what the driver has printed so far, and keeps what follows. */
  void beginOutput() {
    mark(OutputMark.BEGIN);
    outputBegun = true;
  }

  /** The client keeps nothing more of what the driver prints. */
  void endOutput() {
    if (outputBegun) {
      mark(OutputMark.END);
      outputBegun = false;
    }
  }

  private static void mark(OutputMark mark) {
    for (PrintStream stream : List.of(System.out, System.err)) {
      stream.writeBytes(mark.bytes());
      stream.flush();
    }
  }
}
