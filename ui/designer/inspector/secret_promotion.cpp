#include "ui/designer/inspector/secret_promotion.h"

#include "core/base/threads.h"
#include "core/blueprint/assist/outside_knowledge.h"
#include "core/blueprint/assist/passwords.h"
#include "core/blueprint/edit/names.h"
#include "core/blueprint/edit/typing.h"
#include "core/system/secrets/keychain.h"
#include "ui/common/document/document.h"
#include "ui/common/document/workspace.h"

#include <QRegularExpression>

namespace cyano::ui {

void promoteToSecret(const ShownValue &shown)
{
    FormState *state = shown.state;
    const Value value = shown.value.value_or(shown.slot.property.defaultValue.value_or(Value()));
    const QString text = value.isNull() ? QString() : edit::literalText(value);

    // Secrets are shared by all of a user's blueprints, so one that exists is never overwritten.
    const edit::Terms taken = edit::argumentTerms(*state->document()->blueprint(), dsl::Function::GetSecret,
                                                  {}, {}, assist::outsideKnowledge());
    static const QRegularExpression unsafe("[^A-Za-z0-9_]");
    const QString stem =
        QString(shown.slot.path.value(1).string() + u'_' + shown.slot.property.name).replace(unsafe, "_");
    const QString name = edit::unusedName(
        stem, [&](const QString &each) { return std::ranges::count(taken, each, &edit::Term::name) > 0; });

    const auto store = [keychain = secrets::Keychain(state->document()->workspace()->programFolder()), name,
                        text] {
        const Result<> stored = text.isEmpty() ? Result<>() : keychain.write(name, text);
        return stored ? QString() : stored.error();
    };
    runInBackground(state, store, [=](const QString &error) {
        if (!error.isEmpty())
            return state->document()->notify(assist::notStoredMessage(error));
        state->modes.remove(shown.id);
        writeSlot(state, shown.slot, yaml::Fragment::map().with("get_secret", name),
                  [=](const Result<> &outcome) {
                      if (outcome) {
                          state->document()->notify(
                              text.isEmpty()
                                  ? Form::tr("The secret %1 will be asked for when you deploy.").arg(name)
                                  : Form::tr("The value is now in the keyring, as the secret %1.").arg(name));
                      }
                  });
    });
}

} // namespace cyano::ui
