#include "core/blueprint/yaml/last_parse.h"

namespace cyano::yaml {

bool isParseOf(const DocumentPtr &document, const SourceFile &file)
{
    return document && document->file()->path() == file.path() && document->file()->hasBom() == file.hasBom()
           && document->file()->text() == file.text();
}

DocumentPtr parseOrReuseLast(const SourceFilePtr &file, const Document *earlier)
{
    static QMutex mutex;
    static DocumentPtr last;
    QMutexLocker lock(&mutex);
    DocumentPtr document = last;
    lock.unlock();
    if (isParseOf(document, *file))
        return document;
    // The previous one is held until the lock is released, since freeing a large one is slow.
    DocumentPtr parsed = Document::reparse(file, earlier);
    lock.relock();
    last = parsed;
    lock.unlock();
    return parsed;
}

} // namespace cyano::yaml
