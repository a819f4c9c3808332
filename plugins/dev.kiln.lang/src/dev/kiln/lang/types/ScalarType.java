package dev.kiln.lang.types;

/** The number types and {@code void}. Integers, then floating types, are in order of rank. */
public enum ScalarType implements Type {
  VOID("void", 1),
  BOOL("bool", 1),
  CHAR("char", 1),
  UCHAR("uchar", 1),
  SHORT("short", 2),
  USHORT("ushort", 2),
  INT("int", 4),
  UINT("uint", 4),
  LONG("long", 8),
  ULONG("ulong", 8),
  /** Reserved by the specification; clang gives it 128 bits. */
  LONG_LONG("long long", 16),
  ULONG_LONG("unsigned long long", 16),
  HALF("half", 2),
  FLOAT("float", 4),
  DOUBLE("double", 8),
  LONG_DOUBLE("long double", 16);

  private final String spelling;
  private final int size;

  ScalarType(String spelling, int size) {
    this.spelling = spelling;
    this.size = size;
  }

  @Override
  public String spelling() {
    return spelling;
  }

  /** In bytes. */
  public int size() {
    return size;
  }

  public int bits() {
    return size * Byte.SIZE;
  }

  @Override
  public boolean isInteger() {
    return this != VOID && !isFloating();
  }

  @Override
  public boolean isFloating() {
    return compareTo(HALF) >= 0;
  }

  /** Whether this is an integer type with no negative values. */
  public boolean isUnsigned() {
    return switch (this) {
      case BOOL, UCHAR, USHORT, UINT, ULONG, ULONG_LONG -> true;
      default -> false;
    };
  }

  /** The type after C's integer promotions. */
  public ScalarType promoted() {
    return this != VOID && compareTo(INT) < 0 ? INT : this;
  }

  /** The result of C's usual arithmetic conversions. */
  public ScalarType common(ScalarType other) {
    return (compareTo(other) >= 0 ? this : other).promoted();
  }

  /** The signed integer type of the same size, which a comparison of vectors yields. */
  public ScalarType signedInteger() {
    return switch (size) {
      case 1 -> CHAR;
      case 2 -> SHORT;
      case 4 -> INT;
      case 8 -> LONG;
      default -> LONG_LONG;
    };
  }

  /** The unsigned integer type of the same size. */
  public ScalarType unsignedInteger() {
    return switch (size) {
      case 1 -> UCHAR;
      case 2 -> USHORT;
      case 4 -> UINT;
      case 8 -> ULONG;
      default -> ULONG_LONG;
    };
  }

  /** The value that this integer type makes of the bits. */
  public long wrap(long value) {
    if (this == BOOL) {
      return value == 0 ? 0 : 1;
    }
    int unused = Math.max(0, Long.SIZE - bits());
    return isUnsigned() ? value << unused >>> unused : value << unused >> unused;
  }
}
