package dev.kiln.cli;

/** Ends a command with a message for the user and {@link ExitStatus#WRONG_USAGE}. */
public final class UsageException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public UsageException(String message) {
    super(message);
  }
}
