#include "core/base/text_edit.h"

#include "core/base/tr.h"

#include <algorithm>

namespace cyano {

Result<QString> applyEdits(const QString &text, TextEdits edits)
{
    std::stable_sort(edits.begin(), edits.end(), [](const TextEdit &a, const TextEdit &b) {
        return std::pair(a.begin, a.end) < std::pair(b.begin, b.end);
    });
    QString result;
    int copied = 0;
    for (const TextEdit &edit : std::as_const(edits)) {
        if (edit.begin < copied || edit.end < edit.begin || edit.end > text.size())
            return fail(Tr::tr("The changes overlap, or do not fit the text."));
        result += QStringView(text).mid(copied, edit.begin - copied);
        result += edit.replacement;
        copied = edit.end;
    }
    result += QStringView(text).mid(copied);
    return result;
}

} // namespace cyano
