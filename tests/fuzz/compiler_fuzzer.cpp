#include "core/base/json.h"
#include "core/blueprint/dsl/compiler.h"
#include "core/blueprint/dsl/origins.h"
#include "core/blueprint/dsl/summary.h"
#include "tests/fuzz/invariants.h"
#include "tests/fuzz/part_resolver.h"

using namespace cyano;

/// A line `%%` separates the main file from the files that it imports.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const QStringList parts =
        QString::fromUtf8(reinterpret_cast<const char *>(data), qsizetype(size)).split("\n%%\n");
    test::PartResolver resolver(parts);
    const dsl::BlueprintPtr blueprint =
        dsl::compile(SourceFile::fromText("/main.yaml", parts.first()), resolver);
    test::checkDiagnostics(blueprint->diagnostics);
    dsl::explain(*blueprint, "create");
    if (!blueprint->isValid())
        return 0;
    const auto plan = dsl::makePlan(*blueprint, {});
    if (!plan)
        test::checkDiagnostics(plan.error());
    test::require(bool(fromJson(toJson(plan ? dsl::summarize(*plan) : dsl::summarize(*blueprint)))),
                  "a plan is JSON");
    return 0;
}
