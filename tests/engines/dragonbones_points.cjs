// dragonbones_points.cjs SCRATCH FILE...: plays every clip in the DragonBones runtime for PixiJS, and compares its mesh
// points and image corners with those of `pose --points`. A _ske.json file is played as it is, and every file is played
// again as Diorama exports it.
// With RECORD=FOLDER, the runtime's numbers for each FILE are saved there as RIG.CLIP.csv.
'use strict';
const {execFileSync} = require('child_process');
const fs = require('fs');
const path = require('path');
const vm = require('vm');

const diorama = (...words) => execFileSync(process.env.DIORAMA, words, {stdio: 'pipe', encoding: 'utf8', maxBuffer: 1e9});
const allowedPixels = 0.5;

/** Compiles the runtime and its PixiJS adapter, which does the skinning. Only PixiJS itself is replaced. */
function loadRuntime() {
  const root = path.dirname(require.resolve('dragonbones-runtime/package.json'));
  const typescript = require(require.resolve('typescript', {paths: [root]}));
  const read = (file) => fs.readFileSync(path.join(root, file), 'utf8');
  const sources = [
    ...JSON.parse(read('DragonBones/tsconfig.json')).files.map((file) => `DragonBones/${file}`),
    ...['TextureAtlasData', 'ArmatureDisplay', 'Slot', 'Factory'].map((name) => `Pixi/4.x/src/dragonBones/pixi/Pixi${name}.ts`),
  ];
  const nothing = () => {};
  function Display() {
    this.position = this.skew = this.scale = {set: nothing};
  }
  for (const method of ['addChild', 'addChildAt', 'removeChild', 'swapChildren', 'getChildIndex', 'setTransform', 'destroy'])
    Display.prototype[method] = nothing;
  Display.prototype.listeners = () => false;
  class Mesh extends Display {
    static DRAW_MODES = {};
  }
  const PIXI = {VERSION: '4', Sprite: Display, mesh: {Mesh}, Texture: Display, Rectangle: Display, BLEND_MODES: {},
    ticker: {shared: {add: nothing}}};
  const code = typescript.transpile(sources.map(read).join('\n'), {target: 'es5'});
  return vm.runInThisContext(`(function (PIXI) { ${code}; return dragonBones; })`)(PIXI);
}

/** Returns the points of each slot that shows a mesh or an image. A nested armature plays its own clip, and is left out. */
function pointsInRuntime(armature) {
  const shown = [];
  for (const slot of armature.getSlots()) {
    if (!slot.display || slot.childArmature || !slot._textureData) continue;
    const {a, b, c, d, tx, ty} = slot.globalTransformMatrix;
    const placed = ([x, y]) => [a * x + c * y + tx, b * x + d * y + ty];
    const isMesh = slot.display === slot.meshDisplay;
    let points;
    if (isMesh) {
      const {vertices} = slot.display;
      points = Array.from({length: vertices.length / 2}, (_, index) => [vertices[2 * index], vertices[2 * index + 1]]);
      if (!slot._meshData.weight) points = points.map(placed);
    } else {
      const {region: {width, height}, rotated, parent: {scale}} = slot._textureData;
      const [w, h] = (rotated ? [height, width] : [width, height]).map((side) => side * scale);
      points = [[0, 0], [w, 0], [w, h], [0, h]].map(([x, y]) => placed([x - slot._pivotX, y - slot._pivotY]));
    }
    if (points.some(([x, y]) => x !== points[0][0] || y !== points[0][1])) shown.push({name: slot.name, isMesh, points});
  }
  return shown;
}

/** Returns a list with one map from part names to points for each frame. */
function pointsInDiorama(file, rig, clip, rate) {
  const frames = [];
  const rows = diorama('pose', file, '--rig', rig, '--clip', clip, '--fps', `${rate}`, '--points');
  for (const [frame, part, , x, y] of rows.trim().split('\n').slice(1).map((row) => row.split(',')))
    ((frames[frame] ??= {})[part] ??= []).push([+x, +y]);
  return frames;
}

/** A slot may have become several numbered parts, and a turned texture starts at another corner. */
function misfitOf({name, isMesh, points}, parts) {
  const apart = ([x, y], [u, v]) => Math.hypot(x - u, y - v);
  const misfit = (ours) => Math.max(...points.map((point, index) =>
    isMesh ? apart(point, ours[index]) : Math.min(...ours.map((corner) => apart(point, corner)))));
  return Math.min(...Object.entries(parts)
      .filter(([part, ours]) => part.startsWith(name) && /^\d*$/.test(part.slice(name.length)) && ours.length === points.length)
      .map(([, ours]) => misfit(ours)));
}

function compare(runtime, file, skeletonFile, label, recordIn) {
  const [skeleton, atlas] = ['_ske', '_tex'].map((suffix) =>
    JSON.parse(fs.readFileSync(skeletonFile.replace(/_ske(?=\.json$)/, suffix), 'utf8')));
  const factory = new runtime.PixiFactory();
  factory.parseDragonBonesData(structuredClone(skeleton), 'file');
  factory.parseTextureAtlasData(atlas, {}, 'file');
  const worst = {mesh: {misfit: 0, count: 0}, image: {misfit: 0, count: 0}};
  for (const rig of skeleton.armature) {
    const rate = rig.frameRate ?? skeleton.frameRate;
    for (const clip of rig.animation ?? []) {
      const ours = pointsInDiorama(file, rig.name, clip.name, rate);
      const rows = ['frame,part,point,x,y'];
      for (let frame = 0; frame <= (clip.duration ?? 1); ++frame) {
        const armature = factory.buildArmature(rig.name, 'file');
        armature.animation.play(clip.name, 1).timeScale = 1;
        // The runtime rounds time down to find a key.
        armature.advanceTime(frame / rate + 1e-9);
        for (const slot of pointsInRuntime(armature)) {
          const misfit = misfitOf(slot, ours[frame] ?? {});
          // Circles and boxes are images only in the export.
          if (misfit === Infinity && !slot.isMesh && !file.endsWith('_ske.json')) continue;
          const kind = worst[slot.isMesh ? 'mesh' : 'image'];
          kind.count += slot.points.length;
          if (!(misfit <= kind.misfit)) Object.assign(kind, {misfit, where: ` (${slot.name} on frame ${frame} of ${clip.name})`});
          if (slot.isMesh) rows.push(...slot.points.map(([x, y], point) => [frame, slot.name, point, x.toFixed(3), y.toFixed(3)].join()));
        }
      }
      if (recordIn) fs.writeFileSync(`${recordIn}/${rig.name}.${clip.name}.csv`, rows.join('\n') + '\n');
    }
  }
  const passes = worst.mesh.misfit <= allowedPixels && worst.image.misfit <= allowedPixels;
  const text = ({count, misfit, where}, what) => `${count} ${what} at most ${misfit.toFixed(3)} px off${where ?? ''}`;
  console.log(`${passes ? 'ok' : 'FAILED'}: ${path.basename(file)} ${label}: ${text(worst.mesh, 'mesh points')}, ` +
      text(worst.image, 'image corners'));
  if (!passes) process.exitCode = 1;
}

function main(scratch, ...files) {
  console.info = () => {};
  const runtime = loadRuntime();
  for (const file of files) {
    const isSkeleton = file.endsWith('_ske.json');
    if (isSkeleton) compare(runtime, file, file, 'imported', process.env.RECORD);
    diorama('convert', file, `${scratch}/points_ske.json`);
    compare(runtime, file, `${scratch}/points_ske.json`, 'exported', !isSkeleton && process.env.RECORD);
  }
}

main(...process.argv.slice(2));
