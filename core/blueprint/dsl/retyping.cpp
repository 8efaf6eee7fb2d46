#include "core/blueprint/dsl/retyping.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/fixes.h"
#include "core/blueprint/dsl/input_typing.h"

namespace cyano::dsl {

namespace {

/// Without any anchor.
QString writtenText(const Value &scalar)
{
    return scalar.range().text().toString().section(u' ', -1);
}

} // namespace

void reportRetyped(Context &context, const QString &name, const Value &value)
{
    offerQuotes(context.reporter.warning(
                    "retyped-scalar", value.range(),
                    Tr::tr("In '%1', YAML reads %2 as %3.").arg(name, writtenText(value), describe(value)),
                    Tr::tr("Quotes keep it as it is written.")),
                value.range());
}

void lintRetyping(Context &context, const PropertyDefinition &definition, const Value &written)
{
    if (const DataType *type =
            written.isMap() ? context.blueprint.dataTypes.find(definition.type) : nullptr) {
        for (const Entry &entry : written.map()) {
            if (const PropertyDefinition *part = type->properties.find(entry.name))
                lintRetyping(context, *part, entry.value);
        }
    } else if ((written.isNumber() || written.isBool())
               && (definition.type == u"string" || definition.type == u"textarea")
               && writtenText(written).compare(written.toPythonString(), Qt::CaseInsensitive) != 0
               && context.isOwn(written.range())) {
        reportRetyped(context, definition.name, written);
    } else if (definition.type.isEmpty() && written.isNumber() && context.isOwn(written.range())) {
        // `yes` and `no` are left alone, since without a type they are nearly always meant as switches.
        if (const Value text = asWritten(written);
            text.isString() && text.string() != written.toPythonString())
            reportRetyped(context, definition.name, written);
    }
}

} // namespace cyano::dsl
