package dev.kiln.run.data;

/** Data is not what it should be. The message is for the user. */
public final class DataException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public DataException(String message) {
    super(message);
  }
}
