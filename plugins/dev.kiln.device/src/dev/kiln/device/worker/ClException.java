package dev.kiln.device.worker;

import dev.kiln.device.ErrorCodes;
import java.util.function.Function;
import org.jocl.CL;

/** An OpenCL call failed. JOCL's own exceptions stay off, and every code is checked here. */
final class ClException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final int status;

  ClException(int status, String action, String cause) {
    super(action + " failed with " + ErrorCodes.describe(status, cause) + ".");
    this.status = status;
  }

  static void check(int status, String action) {
    if (status != CL.CL_SUCCESS) {
      throw new ClException(status, action, ErrorCodes.likelyCause(status));
    }
  }

  /** For the calls that return an object and put their code in an array. */
  static <T> T create(String action, Function<int[], T> call) {
    int[] status = new int[1];
    T created = call.apply(status);
    check(status[0], action);
    return created;
  }

  int status() {
    return status;
  }
}
