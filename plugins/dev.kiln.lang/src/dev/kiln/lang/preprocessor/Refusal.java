package dev.kiln.lang.preprocessor;

import dev.kiln.lang.source.InputLimits;

/** Abandons a directive or, past a limit, the whole program. */
final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  final transient Complaint complaint;

  Refusal(String id, String message, Token at) {
    super(message, null, false, false);
    this.complaint = Complaint.error(id, message, at);
  }

  static Refusal ofLimit(String what, int limit, Token at) {
    String message = what + " (the limit is " + InputLimits.format(limit) + ")";
    return new Refusal(InputLimits.ID, message, at.firstWritten());
  }

  boolean isFatal() {
    return complaint.id().equals(InputLimits.ID);
  }
}
