#include "core/deployment/engine/outputs.h"

#include "core/base/tr.h"

namespace cyano::engine {

void evaluateOutputs(Evaluator &evaluator, model::DeploymentView &view)
{
    view.problems.clear();
    const auto evaluateAll = [&](const OrderedMap<dsl::Output> &declared, QMap<QString, QString> &problems) {
        problems.clear();
        ValueMap values;
        for (const dsl::Output &output : declared) {
            const Result<Value> value = evaluator.evaluate(output.value);
            values.insert({output.name, value ? *value : Value()});
            if (!value) {
                view.problems.append(Tr::tr("'%1' has no value. %2").arg(output.name, value.error()));
                problems.insert(output.name, view.problems.last());
            }
        }
        return values;
    };
    view.outputs = evaluateAll(view.blueprint->outputs, view.outputProblems);
    view.capabilities = evaluateAll(view.blueprint->capabilities, view.capabilityProblems);
}

} // namespace cyano::engine
