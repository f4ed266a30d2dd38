import {
  Box3,
  Color,
  CustomBlending,
  DoubleSide,
  Matrix4,
  MaxEquation,
  Mesh,
  MeshBasicMaterial,
  type Object3D,
  OrthographicCamera,
  PlaneGeometry,
  Scene,
  ShaderMaterial,
  Vector2,
  Vector3,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { FullScreenQuad } from 'three/addons/postprocessing/Pass.js';
import { KEY_LIGHT_DIRECTION } from './studio-environment.ts';

const MAP_SIZE = [256, 128] as const;
/** How far the shadow may spread beyond the subject, in heights of the subject. */
const SPREAD = 1.3;

/** Records the subject as the key light sees it: red is 1 − its lowest point, green its highest. */
function createHeightMaterial(): ShaderMaterial {
  return new ShaderMaterial({
    uniforms: {
      toFloor: { value: new Matrix4() },
    },
    vertexShader: /* glsl */ `
      uniform mat4 toFloor;
      varying float height;
      void main() {
        vec3 point = (toFloor * modelMatrix * vec4(position, 1.0)).xyz;
        height = point.y;
        gl_Position = vec4(2.0 * point.x, -2.0 * point.z, 0.0, 1.0);
      }`,
    fragmentShader: /* glsl */ `
      varying float height;
      void main() { gl_FragColor = vec4(1.0 - height, height, 1.0, 1.0); }`,
    side: DoubleSide,
    blending: CustomBlending,
    blendEquation: MaxEquation,
    depthTest: false,
  });
}

/** Sums the sky that the subject hides from each point of the floor, so the shadow is sharp only where it touches. */
function createOcclusionMaterial(heights: WebGLRenderTarget): ShaderMaterial {
  return new ShaderMaterial({
    uniforms: { heights: { value: heights.texture }, subjectHeight: { value: new Vector2() } },
    vertexShader: /* glsl */ `
      varying vec2 place;
      void main() { place = uv; gl_Position = vec4(position.xy, 0.0, 1.0); }`,
    fragmentShader: /* glsl */ `
      uniform sampler2D heights;
      uniform vec2 subjectHeight;
      varying vec2 place;
      const int TAPS = 160;
      const float GOLDEN_ANGLE = 2.399963;
      const float REACH = ${(0.8 * SPREAD).toFixed(2)};
      void main() {
        vec2 hidden = vec2(0.0);
        for (int tap = 0; tap < TAPS; tap++) {
          float share = (float(tap) + 0.5) / float(TAPS);
          float radius = REACH * share;
          float angle = GOLDEN_ANGLE * float(tap);
          vec3 found = textureLod(heights, place + radius * subjectHeight * vec2(cos(angle), sin(angle)), 0.0).rgb;
          // The form factor of a ring of the given radius at the underside's height, and at the top's.
          vec2 blur = 0.04 + 0.34 * vec2(found.b - found.r, found.g) / max(found.b, 0.01);
          vec2 falloff = blur / (blur * blur + radius * radius);
          hidden += found.b * 2.0 * radius * falloff * falloff * (1.0 - share * share);
        }
        gl_FragColor = vec4(vec3(dot(hidden, vec2(0.45, 0.6)) * REACH / float(TAPS)), 1.0);
      }`,
  });
}

/** A soft shadow on an invisible floor. It is rendered once for a subject, and then only moved and scaled with it. */
export class ContactShadow {
  readonly floor: Mesh<PlaneGeometry, MeshBasicMaterial>;
  private readonly renderer: WebGLRenderer;
  private readonly heights = new WebGLRenderTarget(...MAP_SIZE, { depthBuffer: false });
  private readonly shadow = new WebGLRenderTarget(...MAP_SIZE, { depthBuffer: false });
  private readonly heightMaterial = createHeightMaterial();
  private readonly occlusionMaterial = createOcclusionMaterial(this.heights);
  private readonly floorToSubject = new Matrix4();

  constructor(renderer: WebGLRenderer) {
    this.renderer = renderer;
    this.floor = new Mesh(
      new PlaneGeometry().rotateX(-Math.PI / 2),
      new MeshBasicMaterial({
        alphaMap: this.shadow.texture,
        transparent: true,
        depthWrite: false,
        toneMapped: false,
      }),
    );
    this.floor.matrixAutoUpdate = false;
    this.floor.renderOrder = -1;
    this.floor.visible = false;
  }

  /** Renders the shadow of a subject whose world matrices are up to date. */
  cast(subject: Object3D): void {
    const bounds = new Box3().setFromObject(subject);
    const size = bounds.getSize(new Vector3());
    this.floor.visible = size.y > 0;
    if (!this.floor.visible) return;

    const margin = 2 * SPREAD * size.y;
    const floorToWorld = new Matrix4()
      .makeScale(size.x + margin, size.y, size.z + margin)
      .setPosition(bounds.getCenter(new Vector3()).setY(bounds.min.y));
    this.floorToSubject.copy(subject.matrixWorld).invert().multiply(floorToWorld);

    // A third of the key light's slant, since the rest of the room lights the floor from all round.
    const slant = KEY_LIGHT_DIRECTION.clone().multiplyScalar(-size.y / (3 * KEY_LIGHT_DIRECTION.y));
    const shear = new Matrix4().makeShear(
      0,
      0,
      slant.x / (size.x + margin),
      slant.z / (size.z + margin),
      0,
      0,
    );
    this.heightMaterial.uniforms.toFloor.value = shear.multiply(floorToWorld.invert());
    this.occlusionMaterial.uniforms.subjectHeight.value = new Vector2(
      size.y / (size.x + margin),
      size.y / (size.z + margin),
    );
    this.render(subject);
  }

  follow(subject: Object3D): void {
    this.floor.matrix.multiplyMatrices(subject.matrixWorld, this.floorToSubject);
    this.floor.matrixWorldNeedsUpdate = true;
  }

  private render(subject: Object3D): void {
    const standIns = new Scene();
    standIns.background = new Color(0);
    subject.traverse((object) => {
      if (!(object instanceof Mesh)) return;
      const standIn = new Mesh(object.geometry, this.heightMaterial);
      standIn.matrix.copy(object.matrixWorld);
      standIn.matrixAutoUpdate = standIn.frustumCulled = false;
      standIns.add(standIn);
    });
    const { renderer } = this;
    const previousTarget = renderer.getRenderTarget();
    renderer.setRenderTarget(this.heights);
    renderer.render(standIns, new OrthographicCamera());
    renderer.setRenderTarget(this.shadow);
    new FullScreenQuad(this.occlusionMaterial).render(renderer);
    renderer.setRenderTarget(previousTarget);
  }
}
