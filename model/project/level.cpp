#include "model/project/level.h"

namespace diorama {

const Layer* Level::layerOf(const ObjectId& object) const {
    for (const Layer& layer : layers)
        if (const ObjectLayer* content = layer.as<ObjectLayer>(); content && content->objects.find(object))
            return &layer;
    return nullptr;
}

const Object* Level::findObject(const ObjectId& object) const {
    const Layer* layer = layerOf(object);
    return layer ? layer->as<ObjectLayer>()->objects.find(object) : nullptr;
}

Object* Level::editObject(const ObjectId& object) {
    for (std::size_t index = 0; index < layers.size(); ++index)
        if (const ObjectLayer* content = layers[index].as<ObjectLayer>(); content && content->objects.find(object))
            return layers.editAt(index).as<ObjectLayer>()->objects.edit(object);
    return nullptr;
}

} // namespace diorama
