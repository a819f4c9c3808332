package dev.kiln.lang.builtins;

import java.util.List;

/** Which overload a call of a builtin means. */
public sealed interface Resolution {
  /** The arguments convert to this one's parameters as by assignment. */
  record Found(Signature signature) implements Resolution {}

  /** None of these fits better than all the others. */
  record Ambiguous(List<Signature> candidates) implements Resolution {}

  /** None fits; these are all that the target has. */
  record NoMatch(List<Signature> candidates) implements Resolution {}

  /**
   * The target lacks the function, or the one overload that would fit.
   *
   * @param needs finishes "it needs", as do {@code OpenCL C 2.0} and {@code cl_khr_fp16}
   */
  record Unavailable(String needs) implements Resolution {}

  /** The call breaks a rule of its own, such as that {@code as_uint} keeps the size. */
  record Rejected(String id, String message) implements Resolution {}
}
