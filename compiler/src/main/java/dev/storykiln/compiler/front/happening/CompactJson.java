package dev.storykiln.compiler.front.happening;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.storykiln.compiler.front.shared.syntax.DataNode;
import dev.storykiln.compiler.source.Span;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Map;

/** Writes nodes as strict JSON, without spaces. */
final class CompactJson {
  private static final JsonFactory FACTORY = new JsonFactory();

  private CompactJson() {}

  static String of(Map<String, DataNode.Member> members) {
    return of(new DataNode.Dictionary(members, Span.ofFile("")));
  }

  static String of(DataNode node) {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = FACTORY.createGenerator(text)) {
      write(node, json);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  private static void write(DataNode node, JsonGenerator json) throws IOException {
    if (node instanceof DataNode.Dictionary object) {
      json.writeStartObject();
      for (Map.Entry<String, DataNode.Member> member : object.members().entrySet()) {
        json.writeFieldName(member.getKey());
        write(member.getValue().value(), json);
      }
      json.writeEndObject();
    } else if (node instanceof DataNode.Sequence list) {
      json.writeStartArray();
      for (DataNode item : list.items()) {
        write(item, json);
      }
      json.writeEndArray();
    } else if (node instanceof DataNode.Scalar scalar) {
      if (scalar.quoted()) {
        json.writeString(scalar.content().text());
      } else {
        json.writeNumber(scalar.content().text());
      }
    } else if (node instanceof DataNode.BooleanValue truth) {
      json.writeBoolean(truth.value());
    } else {
      json.writeNull();
    }
  }
}
