#include "core/blueprint/yaml/document.h"
#include "tests/fuzz/invariants.h"

using namespace cyano;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const QByteArray bytes(reinterpret_cast<const char *>(data), qsizetype(size));
    const auto file = SourceFile::fromBytes("/fuzz.yaml", bytes);
    if (!file)
        return 0;
    test::require((*file)->toBytes() == bytes, "a file keeps its bytes");
    const yaml::DocumentPtr document = yaml::Document::parse(*file);
    test::checkDiagnostics(document->diagnostics());
    for (const yaml::Node &node : document->nodes()) {
        test::require(0 <= node.begin && node.begin <= node.contentBegin && node.contentBegin <= node.end
                          && node.end <= (*file)->text().size(),
                      "a span lies in the text");
        test::require(!node.parent || (node.parent->begin <= node.begin && node.end <= node.parent->end),
                      "a span lies in its parent's");
    }
    return 0;
}
