package dev.kiln.run.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.kiln.run.data.DataArray;
import dev.kiln.run.data.DataException;
import dev.kiln.run.data.Extent;
import dev.kiln.run.data.Scalar;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * The start of a .npy file (numpy.lib.format): a magic string, a version, a length, and a Python
 * dict with the keys descr, fortran_order and shape.
 *
 * @param descr a dtype's string, or a list of (name, descr[, shape]) for a structured one
 */
public record NpyHeader(Object descr, boolean fortranOrder, List<Long> shape, long dataOffset) {
  private static final String MAGIC = "\u0093NUMPY";
  private static final int MAX_LENGTH = 1 << 26;
  private static final int MAX_DEPTH = 64;
  private static final Pattern TOKEN = Pattern.compile("'[^']*+'|\"[^\"]*+\"|\\w++|[\\[\\](){}]");

  public static NpyHeader read(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] start = in.readNBytes(8);
      if (start.length < 8 || !new String(start, ISO_8859_1).startsWith(MAGIC)) {
        throw new DataException("it is not a NumPy array; save one with numpy.save");
      }
      int lengthBytes = start[6] == 1 ? 2 : 4;
      int length =
          ByteBuffer.allocate(4)
              .order(ByteOrder.LITTLE_ENDIAN)
              .put(in.readNBytes(lengthBytes))
              .getInt(0);
      if (start[6] > 3 || length < 0 || length > MAX_LENGTH) {
        throw damaged();
      }
      List<String> tokens =
          TOKEN
              .matcher(new String(in.readNBytes(length), UTF_8))
              .results()
              .map(MatchResult::group)
              .toList();
      List<?> dict = list(literal(tokens.iterator(), 0), 0);
      return new NpyHeader(
          entry(dict, "descr"),
          entry(dict, "fortran_order").equals("True"),
          numbers(entry(dict, "shape")),
          8L + lengthBytes + length);
    }
  }

  /** The header for an array's columns, packed with no padding. */
  static byte[] of(DataArray array) {
    Extent extent = array.extent();
    List<Long> shape = new ArrayList<>(List.of(array.count()));
    if (array.format() != null && extent != null) {
      shape =
          new ArrayList<>(
              List.of(extent.depth(), extent.height(), extent.width())
                  .subList(extent.depth() > 1 ? 0 : 1, 3));
    }
    Optional<Scalar> scalar =
        array.type().hasFields() ? Optional.empty() : array.type().commonScalar();
    if (scalar.isPresent() && array.columns().size() > 1) {
      shape.add((long) array.columns().size());
    }
    String descr =
        scalar
            .map(NpyHeader::quotedCode)
            .orElseGet(
                () ->
                    array.columns().stream()
                        .map(
                            column ->
                                "('" + column.name() + "', " + quotedCode(column.scalar()) + ")")
                        .collect(joining(", ", "[", "]")));
    String dimensions = shape.stream().map(side -> side + ",").collect(joining(" "));
    byte[] dict =
        ("{'descr': " + descr + ", 'fortran_order': False, 'shape': (" + dimensions + "), }")
            .getBytes(UTF_8);
    boolean isShort = dict.length < 60_000 && descr.chars().allMatch(character -> character < 0x80);
    int prefix = isShort ? 10 : 12;
    ByteBuffer header =
        ByteBuffer.allocate((prefix + dict.length + 64) / 64 * 64).order(ByteOrder.LITTLE_ENDIAN);
    header
        .put(MAGIC.getBytes(ISO_8859_1))
        .putShort((short) (isShort ? 1 : 3))
        .putInt(header.capacity() - prefix);
    header.position(prefix).put(dict);
    while (header.hasRemaining()) {
      header.put((byte) (header.remaining() == 1 ? '\n' : ' '));
    }
    return header.array();
  }

  /** Such as f4. */
  static String code(Scalar scalar) {
    return (scalar.isFloating() ? "f" : scalar.isSignedInteger() ? "i" : "u") + scalar.bytes();
  }

  static List<?> list(Object literal, int leastSize) {
    if (literal instanceof List<?> items && items.size() >= leastSize) {
      return items;
    }
    throw damaged();
  }

  static List<Long> numbers(Object tuple) {
    return list(tuple, 0).stream()
        .map(
            item -> {
              if (!item.toString().matches("\\d{1,18}L?")) {
                throw damaged();
              }
              return Long.valueOf(item.toString().replace("L", ""));
            })
        .toList();
  }

  static DataException damaged() {
    return new DataException("its NumPy header is damaged");
  }

  private static String quotedCode(Scalar scalar) {
    return (scalar.bytes() == 1 ? "'|" : "'<") + code(scalar) + "'";
  }

  private static Object entry(List<?> dict, String key) {
    int index = dict.indexOf(key);
    if (index < 0 || index + 1 == dict.size()) {
      throw damaged();
    }
    return dict.get(index + 1);
  }

  /** A dict, list or tuple as a list of its parts, else a word without its quotes. */
  private static Object literal(Iterator<String> tokens, int depth) {
    if (!tokens.hasNext() || depth > MAX_DEPTH) {
      throw damaged();
    }
    String token = tokens.next();
    if (!"[({".contains(token)) {
      return token.replaceAll("^['\"]|['\"]$", "");
    }
    List<Object> items = new ArrayList<>();
    Object item = literal(tokens, depth + 1);
    while (!List.of("]", ")", "}").contains(item)) {
      items.add(item);
      item = literal(tokens, depth + 1);
    }
    return items;
  }
}
