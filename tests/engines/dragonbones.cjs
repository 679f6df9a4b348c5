// dragonbones.cjs SCRATCH PROJECT...: exports the rigs, plays every clip in a DragonBones runtime, and compares its
// bones with those of `pose`.
'use strict';
const {execFileSync} = require('child_process');
const fs = require('fs');
const path = require('path');

const diorama = (...words) => execFileSync(process.env.DIORAMA, words, {stdio: 'pipe', encoding: 'utf8', maxBuffer: 1e9});

/** The least that a renderer must supply. Its slots draw nothing. */
function factoryOf(bones) {
  const nothing = () => {};
  const display = () => ({dbInit: nothing, dbClear: nothing, dbUpdate: nothing, dispose: nothing, hasDBEventListener: () => false});
  const pooled = (Base, name, members) => {
    class Kind extends Base {
      static toString() { return name; }
    }
    Object.assign(Kind.prototype, members);
    return () => bones.BaseObject.borrowObject(Kind);
  };
  const hooks = ['_initDisplay', '_disposeDisplay', '_onUpdateDisplay', '_addDisplay', '_replaceDisplay', '_removeDisplay',
    '_updateZOrder', '_updateVisible', '_updateBlendMode', '_updateColor', '_updateFrame', '_updateMesh',
    '_updateGlueMesh', '_updateTransform', '_identityTransform'];
  const slot = pooled(bones.Slot, 'slot', Object.fromEntries(hooks.map((hook) => [hook, nothing])));
  const atlas = pooled(bones.TextureAtlasData, 'atlas', {createTexture: pooled(bones.TextureData, 'texture', {})});
  const engine = new bones.DragonBones(display());
  return Object.assign(new bones.BaseFactory(), {
    _dragonBones: engine,
    _buildTextureAtlasData: (known) => known ?? atlas(),
    _buildSlot(pack, data, armature) {
      const built = slot();
      built.init(data, armature, {}, {});
      return built;
    },
    _buildArmature(pack) {
      const armature = bones.BaseObject.borrowObject(bones.Armature);
      armature.init(pack.armature, display(), {}, engine);
      return armature;
    },
  });
}

/** In pixels or degrees, whichever is more. */
function worstMisfit(factory, project, rig, clip) {
  let worst = 0;
  // A sprite has no bones, and so no rows.
  let armature = factory.buildArmature(rig.name, 'export');
  let shown;
  const rows = diorama('pose', project, '--rig', rig.name, '--clip', clip.name, '--fps', `${rig.frameRate}`);
  for (const [frame, bone, x, y, angle] of rows.trim().split('\n').slice(1).map((row) => row.split(','))) {
    if (frame !== shown) {
      armature = factory.buildArmature(rig.name, 'export');
      armature.animation.play(clip.name, 1);
      // The runtime rounds time down to find a key.
      armature.advanceTime(frame / rig.frameRate + 1e-9);
      shown = frame;
    }
    const {a, b, tx, ty} = armature.getBone(bone).globalTransformMatrix;
    const turn = (Math.atan2(b, a) * 180 / Math.PI - angle) / 360;
    worst = Math.max(worst, Math.hypot(tx - x, ty - y), 360 * Math.abs(turn - Math.round(turn)));
  }
  const lacksPicture = (slot) => slot._displayDatas.some((data) => !data?.texture && !data?.boundingBox);
  return armature.getSlots().some(lacksPicture) ? Infinity : worst;
}

async function main(scratch, ...projects) {
  const bones = await import(require.resolve('@cocos/dragonbones-js'));
  bones.DragonBones.yDown = true;
  console.info = () => {};
  for (const project of projects) {
    diorama('convert', project, `${scratch}/rigs_ske.json`);
    const [skeleton, atlas] = ['ske', 'tex'].map((name) => JSON.parse(fs.readFileSync(`${scratch}/rigs_${name}.json`)));
    const factory = factoryOf(bones);
    factory.parseDragonBonesData(structuredClone(skeleton), 'export');
    factory.parseTextureAtlasData(atlas, {}, 'export');
    const clips = skeleton.armature.flatMap((rig) => (rig.animation ?? []).map((clip) => ({
      misfit: worstMisfit(factory, project, rig, clip),
      // The runtime samples a curve, and is about 1% off its true shape.
      allowed: JSON.stringify(clip).includes('"curve"') ? 0.5 : 0.1,
    })));
    const worst = Math.max(...clips.map(({misfit}) => misfit));
    const passes = clips.length > 0 && clips.every(({misfit, allowed}) => misfit <= allowed);
    console.log(`${passes ? 'ok' : 'FAILED'}: ${path.basename(project)} in DragonBones: ${clips.length} clips, ` +
        `at most ${worst.toFixed(3)} px or degrees off`);
    if (!passes) process.exitCode = 1;
  }
}

main(...process.argv.slice(2));
