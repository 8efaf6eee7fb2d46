#include "ui/designer/inspector/form_state.h"

#include "ui/common/document/document.h"

namespace cyano::ui {

FormState::FormState(Document *document, QObject *parent) : QObject(parent), m_document(document) {}

edit::Home FormState::homeOf(const yaml::Path &path) const
{
    return edit::homeOf(*m_document->blueprint(), path);
}

void FormState::change(const QString &title, const Edit &edit, const Outcome &outcome)
{
    Change change;
    change.title = title;
    change.edit = edit;
    change.context = this;
    change.done = [this, outcome](const Result<> &result) {
        if (outcome)
            outcome(result);
        if (!result) {
            pendingFocus.clear();
            m_document->notify(result.error());
        }
        emit changed();
    };
    m_document->run(change);
}

void FormState::changeValue(const QString &title, const yaml::Path &path, const ValueEdit &edit,
                            const Outcome &outcome)
{
    const Answer answer = [=, this](std::optional<edit::Reach> reach) {
        if (reach)
            change(title, [=](const dsl::Blueprint &blueprint) { return edit(blueprint, *reach); }, outcome);
        else if (outcome)
            outcome(fail({}));
    };
    const edit::Home home = homeOf(path);
    const edit::Sharing sharing = edit::sharingOf(home.document(), home.path);
    if (!sharing.isShared())
        return answer(edit::Reach::OnlyHere);
    const int users = int(sharing.users.size());
    emit questionRaised(tr("%1 is shared by %n places, through the anchor &%2.", nullptr, users)
                            .arg(yaml::pathToString(path.mid(path.size() - (path.last().isString() ? 1 : 2))),
                                 sharing.anchor),
                        users, answer);
}

void FormState::forget()
{
    opened.clear();
    modes.clear();
    prominent.clear();
    renaming = {};
    pendingFocus.clear();
}

void FormState::refresh(const QString &focusId)
{
    pendingFocus = focusId;
    emit changed();
}

} // namespace cyano::ui
