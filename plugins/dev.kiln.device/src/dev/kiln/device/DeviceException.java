package dev.kiln.device;

/** A device is absent or cannot do what was asked. The message is for the user. */
public final class DeviceException extends Exception {
  private static final long serialVersionUID = 1L;

  public DeviceException(String message) {
    super(message);
  }
}
