package dev.kiln.device.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Turns records into bytes and back. The declared types drive both directions, so the bytes name no
 * class and a peer can make nothing but the protocol's own records. Both ends always run the same
 * build, so there are no versions.
 */
public final class Codec {
  private static final Map<Class<?>, RecordComponent[]> COMPONENTS = new ConcurrentHashMap<>();

  private Codec() {}

  public static <T> byte[] encode(Class<T> type, T value) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      write(new DataOutputStream(bytes), type, value);
    } catch (IOException | ReflectiveOperationException e) {
      throw new IllegalStateException("Cannot encode a " + type.getName(), e);
    }
    return bytes.toByteArray();
  }

  public static <T> T decode(Class<T> type, byte[] bytes) throws IOException {
    try {
      return type.cast(Objects.requireNonNull(read(ByteBuffer.wrap(bytes), type)));
    } catch (ReflectiveOperationException | RuntimeException e) {
      throw new IOException("Malformed " + type.getSimpleName() + ": " + e, e);
    }
  }

  private static void write(DataOutputStream out, Type type, @Nullable Object value)
      throws IOException, ReflectiveOperationException {
    out.writeBoolean(value != null);
    if (value == null) {
      return;
    }
    if (value instanceof List<?> list) {
      out.writeInt(list.size());
      for (Object element : list) {
        write(out, argument(type, 0), element);
      }
    } else if (value instanceof Map<?, ?> map) {
      out.writeInt(map.size());
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        write(out, argument(type, 0), entry.getKey());
        write(out, argument(type, 1), entry.getValue());
      }
    } else if (value instanceof Record) {
      if (type != value.getClass()) {
        out.writeByte(
            List.of(((Class<?>) type).getPermittedSubclasses()).indexOf(value.getClass()));
      }
      for (RecordComponent component : components(value.getClass())) {
        write(out, component.getGenericType(), component.getAccessor().invoke(value));
      }
    } else {
      writePlain(out, value);
    }
  }

  private static void writePlain(DataOutputStream out, Object value) throws IOException {
    if (value instanceof Boolean flag) {
      out.writeBoolean(flag);
    } else if (value instanceof Integer number) {
      out.writeInt(number);
    } else if (value instanceof Long number) {
      out.writeLong(number);
    } else if (value instanceof Enum<?> constant) {
      out.writeInt(constant.ordinal());
    } else if (value instanceof Duration time) {
      out.writeLong(TimeUnit.NANOSECONDS.convert(time));
    } else if (value instanceof Path path) {
      writePlain(out, Staging.withSlashes(path));
    } else if (value instanceof String text) {
      writePlain(out, text.getBytes(UTF_8));
    } else if (value instanceof long[] numbers) {
      ByteBuffer bytes = ByteBuffer.allocate(numbers.length * Long.BYTES);
      bytes.asLongBuffer().put(numbers);
      writePlain(out, bytes.array());
    } else {
      out.writeInt(((byte[]) value).length);
      out.write((byte[]) value);
    }
  }

  private static @Nullable Object read(ByteBuffer in, Type type)
      throws ReflectiveOperationException {
    if (in.get() == 0) {
      return null;
    }
    if (type instanceof ParameterizedType generic) {
      List<@Nullable Object> list = new ArrayList<>();
      Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
      boolean isList = generic.getRawType() == List.class;
      for (int left = in.getInt(); left > 0; left--) {
        if (isList) {
          list.add(read(in, argument(type, 0)));
        } else {
          map.put(read(in, argument(type, 0)), read(in, argument(type, 1)));
        }
      }
      return isList ? Collections.unmodifiableList(list) : Collections.unmodifiableMap(map);
    }
    Class<?> declared = (Class<?>) type;
    if (declared.isInterface() && declared.isSealed()) {
      return readRecord(in, declared.getPermittedSubclasses()[in.get()]);
    }
    return declared.isRecord() ? readRecord(in, declared) : readPlain(in, declared);
  }

  private static Object readRecord(ByteBuffer in, Class<?> type)
      throws ReflectiveOperationException {
    RecordComponent[] components = components(type);
    Class<?>[] types = new Class<?>[components.length];
    @Nullable Object[] values = new Object[components.length];
    for (int i = 0; i < components.length; i++) {
      types[i] = components[i].getType();
      values[i] = read(in, components[i].getGenericType());
    }
    return type.getConstructor(types).newInstance(values);
  }

  private static Object readPlain(ByteBuffer in, Class<?> type) {
    if (type == boolean.class) {
      return in.get() != 0;
    } else if (type == int.class || type == Integer.class) {
      return in.getInt();
    } else if (type == long.class || type == Long.class) {
      return in.getLong();
    } else if (type.isEnum()) {
      return type.getEnumConstants()[in.getInt()];
    } else if (type == Duration.class) {
      return Duration.ofNanos(in.getLong());
    }
    byte[] bytes = new byte[Objects.checkIndex(in.getInt(), in.remaining() + 1)];
    in.get(bytes);
    if (type == long[].class) {
      long[] numbers = new long[bytes.length / Long.BYTES];
      ByteBuffer.wrap(bytes).asLongBuffer().get(numbers);
      return numbers;
    } else if (type == Path.class) {
      return Path.of(new String(bytes, UTF_8));
    }
    return type == String.class ? new String(bytes, UTF_8) : bytes;
  }

  private static RecordComponent[] components(Class<?> type) {
    return COMPONENTS.computeIfAbsent(type, Class::getRecordComponents);
  }

  private static Type argument(Type type, int index) {
    return ((ParameterizedType) type).getActualTypeArguments()[index];
  }
}
