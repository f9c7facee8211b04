import { _decorator, Component } from 'cc';

const { ccclass } = _decorator;

@ccclass('VowPopup')
export class VowPopup extends Component {}
