package dev.kiln.lang.types;

/** A pointer. The binder gives every pointee an address space, written or deduced. */
public record PointerType(Type pointee) implements Type {
  public static PointerType to(Type pointee, AddressSpace space) {
    return new PointerType(pointee.in(space));
  }

  public AddressSpace pointeeSpace() {
    return pointee.addressSpace();
  }
}
