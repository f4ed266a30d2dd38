import {
  FramebufferTexture,
  Mesh,
  NoBlending,
  PlaneGeometry,
  ShaderMaterial,
  Vector2,
  type WebGLRenderer,
} from 'three';

/**
 * A copy of the instrument as last rendered. While the camera is still only the string moves, so a frame can
 * start from this copy instead of shading a hundred thousand glossy triangles again.
 */
export class Backdrop {
  readonly mesh: Mesh<PlaneGeometry, ShaderMaterial>;
  private texture: FramebufferTexture | undefined;

  constructor() {
    const material = new ShaderMaterial({
      uniforms: { copy: { value: null } },
      vertexShader: 'void main() { gl_Position = vec4(position.xy, 0.0, 1.0); }',
      fragmentShader:
        'uniform sampler2D copy; void main() { gl_FragColor = texelFetch(copy, ivec2(gl_FragCoord.xy), 0); }',
      blending: NoBlending,
      depthTest: false,
      depthWrite: false,
    });
    this.mesh = new Mesh(new PlaneGeometry(2, 2), material);
    this.mesh.frustumCulled = false;
    this.mesh.renderOrder = -1;
  }

  /** Copies what the renderer has just drawn. */
  capture(renderer: WebGLRenderer): void {
    const { width, height } = renderer.getDrawingBufferSize(new Vector2());
    if (this.texture?.width !== width || this.texture.height !== height) {
      this.texture?.dispose();
      this.texture = new FramebufferTexture(width, height);
      this.mesh.material.uniforms.copy.value = this.texture;
    }
    renderer.copyFramebufferToTexture(this.texture);
  }
}
